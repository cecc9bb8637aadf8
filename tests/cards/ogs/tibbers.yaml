title: Both sides take 3 at the battlefields, and nobody in a base does
players:
  Ana: {at: {left: [{might: 5, id: ally}]}}
  Bo:
    base: [{might: 5, id: reserve}]
    at: {right: [{might: 5, id: guard}]}
steps:
  - Ana plays Tibbers
expect:
  ally: {damage: 3}
  guard: {damage: 3}
  reserve: {damage: 0}
  Tibbers: {damage: 0}
