title: Petty Officer comes into play with its keywords
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Petty Officer
expect:
  Petty Officer: {at: base, exhausted: true, might: 5, has: [Assault]}
  Ana: {paid: {energy: 5, power: 0}}
