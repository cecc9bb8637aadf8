title: Stalwart Poro comes into play with its keywords
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Stalwart Poro
expect:
  Stalwart Poro: {at: base, exhausted: true, might: 2, has: [Shield]}
  Ana: {paid: {energy: 2, power: 0}}
