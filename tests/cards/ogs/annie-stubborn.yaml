title: She fetches Ana's spell, not her unit or Bo's spell
players:
  Ana: {trash: [Shipyard Skulker, Cleave]}
  Bo: {trash: [Gust]}
steps:
  - Ana plays Annie Stubborn
expect:
  Cleave: {at: hand}
  Shipyard Skulker: {at: trash}
  Gust: {at: trash}
