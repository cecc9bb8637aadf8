title: Daring Poro comes into play with its keywords
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Daring Poro
expect:
  Daring Poro: {at: base, exhausted: true, might: 2, has: [Assault]}
  Ana: {paid: {energy: 2, power: 0}}
