title: One Energy sends the defender home
players:
  Ana:
    base: [Sinister Poro]
  Bo:
    at: {left: [{might: 6, id: guard}], right: [{might: 2, id: far}]}
steps:
  - Ana moves Sinister Poro to left
choices:
  - Ana accepts Sinister Poro
expect:
  guard: {at: base}
  far: {at: right}
  Ana: {paid: {energy: 1, power: 0}, points: 1}
