title: The ally beside him gains Shield, and he gains no second one
players:
  Ana: {base: [{might: 1, id: raider}]}
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [Taric Protector, {might: 2, id: guard}]}
steps:
  - Ana moves raider to left
  - stop
expect:
  Taric Protector: {might: 5, has: [Shield, Tank]}
  guard: {might: 3, has: [Shield]}
  reserve: {lacks: [Shield]}
  raider: {lacks: [Shield]}
