title: Only the allies beside him gain Assault
players:
  Ana:
    base: [Captain Farron, {might: 2, id: raider}, {might: 2, id: reserve}]
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Captain Farron and raider to left
  - stop
expect:
  raider: {might: 3, has: [Assault]}
  Captain Farron: {might: 5, lacks: [Assault]}
  reserve: {lacks: [Assault]}
  guard: {lacks: [Assault]}
