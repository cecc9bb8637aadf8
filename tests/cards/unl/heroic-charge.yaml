title: The stunned enemy has to stand with the friend
attacker: Ana
players:
  Ana:
    at: {left: [{might: 3, id: ally}]}
    hand: [Heroic Charge]
  Bo:
    at: {left: [{might: 4, id: guard}], right: [{might: 2, id: far}]}
steps:
  - illegal: Ana plays Heroic Charge targeting ally and far
  - Ana plays Heroic Charge targeting ally and guard
  - resolve
  - check:
      ally: {might: 4}
      guard: {stunned: true}
  - Ana ends the turn
expect:
  ally: {might: 3, at: left}
  guard: {at: trash}
  Heroic Charge: {has: [Action]}
