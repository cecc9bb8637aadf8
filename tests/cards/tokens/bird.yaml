title: A 1-Might unit that costs opponents a Power to choose
players:
  Ana: {}
  Bo:
    at: {left: [Bird]}
steps:
  - check:
      Bird: {might: 1, tags: [Bird], has: [Deflect]}
  - Ana plays Incinerate targeting Bird
expect:
  Bird: {at: gone}
  Ana: {paid: {energy: 2, power: 1}}
