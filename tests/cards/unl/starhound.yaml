title: Fetches the Poro from Ana's trash and nothing else
players:
  Ana:
    trash: [Stalwart Poro, Shipyard Skulker]
  Bo:
    trash: [Pakaa Cub]
steps:
  - Ana plays Starhound
expect:
  Stalwart Poro: {at: hand}
  Shipyard Skulker: {at: trash}
  Pakaa Cub: {at: trash}
