title: Two units trade blows from anywhere
players:
  Ana:
    base: [{might: 5, id: ally}, {might: 2, id: partner}]
    hand: [Challenge]
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - illegal: Ana plays Challenge targeting ally and partner
  - Ana plays Challenge targeting ally and guard
expect:
  ally: {at: base, damage: 3}
  guard: {at: trash}
  Challenge: {has: [Action]}
