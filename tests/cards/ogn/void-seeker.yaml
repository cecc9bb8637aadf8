title: Four damage and a card
players:
  Ana: {hand: [Void Seeker]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 6, id: guard}]}
steps:
  - illegal: Ana plays Void Seeker targeting reserve
  - Ana plays Void Seeker targeting guard
expect:
  guard: {damage: 4}
  Ana: {drew: 1}
  Void Seeker: {has: [Action]}
