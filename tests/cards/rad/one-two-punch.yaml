title: A friend is buffed and an enemy stunned
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 2, id: scout}]
    hand: [One-Two Punch]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - illegal: Ana plays One-Two Punch targeting ally and scout
  - Ana plays One-Two Punch targeting ally and guard
expect:
  ally: {buffed: true, stunned: false}
  guard: {stunned: true, buffed: false}
  One-Two Punch: {has: [Action]}
