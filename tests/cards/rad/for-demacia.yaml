title: Only friends at that battlefield gain Shield
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 2, id: guard}, {might: 1, id: squire}]}
steps:
  - Ana moves raider to left
  - Bo plays For Demacia targeting left
  - resolve
  - stop
expect:
  guard: {might: 4, has: [Shield 2]}
  squire: {might: 3}
  reserve: {lacks: [Shield]}
  raider: {lacks: [Shield]}
  For Demacia: {has: [Reaction]}
