title: Only friends at its battlefield gain Assault
players:
  Ana:
    base: [{might: 2, id: raider}, {might: 2, id: ally}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Banner of Conquest to left
  - Ana moves raider to left
  - stop
expect:
  raider: {might: 3, has: [Assault]}
  ally: {lacks: [Assault]}
  guard: {lacks: [Assault]}
  Banner of Conquest: {has: [Deploy]}
