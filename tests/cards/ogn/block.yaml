title: A defender gains both keywords until the turn ends
players:
  Ana: {base: [{might: 4, id: raider}]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves raider to left
  - Bo plays Block targeting guard
  - resolve chain
  - check:
      guard: {might: 5, has: [Shield 3, Tank]}
  - settle
  - Ana ends the turn
expect:
  raider: {at: trash}
  guard: {at: left, lacks: [Shield, Tank]}
  Block: {has: [Hidden, Action]}
