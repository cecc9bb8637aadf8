title: The extra Might counts only in an attack and is gone next turn
players:
  Ana: {base: [{might: 2, id: raider}]}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana plays Cleave targeting raider
  - resolve chain
  - check:
      raider: {might: 2, has: [Assault 3]}
  - Ana moves raider to left
  - check:
      raider: {might: 5}
  - settle
  - Ana ends the turn
expect:
  guard: {at: trash}
  raider: {lacks: [Assault]}
  Cleave: {has: [Action]}
