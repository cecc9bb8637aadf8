title: Bo shows his hand and loses the spell, since units are safe
players:
  Ana: {}
  Bo: {hand: [Cleave, Shipyard Skulker]}
steps:
  - Ana plays Sabotage targeting Bo
expect:
  Cleave: {at: deck}
  Shipyard Skulker: {at: hand}
  Bo: {revealed: [Cleave, Shipyard Skulker]}
