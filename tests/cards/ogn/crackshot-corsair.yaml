title: Its attack opens with 1 damage at that battlefield
players:
  Ana: {base: [Crackshot Corsair]}
  Bo:
    at: {left: [{might: 4, id: guard}], right: [{might: 4, id: lookout}]}
steps:
  - Ana moves Crackshot Corsair to left
  - resolve chain
  - stop
expect:
  guard: {damage: 1}
  lookout: {damage: 0}
