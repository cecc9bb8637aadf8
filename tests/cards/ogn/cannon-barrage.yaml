title: Only the enemies in the fight are hit
players:
  Ana: {base: [{might: 5, id: raider}]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 3, id: guard}, {might: 3, id: archer}], right: [{might: 3, id: lookout}]}
steps:
  - Ana moves raider to left
  - Ana plays Cannon Barrage
  - resolve chain
  - stop
expect:
  guard: {damage: 2}
  archer: {damage: 2}
  lookout: {damage: 0}
  reserve: {damage: 0}
  raider: {damage: 0}
  Cannon Barrage: {has: [Reaction]}
