title: It fetches Ana's unit, not her spell or Bo's unit
players:
  Ana: {trash: [Shipyard Skulker, Cleave]}
  Bo: {trash: [Playful Phantom]}
steps:
  - Ana plays Cemetery Attendant
expect:
  Shipyard Skulker: {at: hand}
  Cleave: {at: trash}
  Playful Phantom: {at: trash}
