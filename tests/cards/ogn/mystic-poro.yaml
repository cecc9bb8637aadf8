title: Mystic Poro comes into play with its keywords
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Mystic Poro
expect:
  Mystic Poro: {at: base, exhausted: true, might: 2, has: [Vision]}
  Ana: {paid: {energy: 2, power: 0}}
