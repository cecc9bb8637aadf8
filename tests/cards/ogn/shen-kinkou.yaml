title: Shen Kinkou comes into play with its keywords
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Shen Kinkou
expect:
  Shen Kinkou: {at: base, exhausted: true, might: 3, has: [Reaction, Shield 2, Tank]}
  Ana: {paid: {energy: 3, power: 1}}
