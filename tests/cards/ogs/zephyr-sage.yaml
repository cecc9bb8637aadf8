title: Zephyr Sage comes into play with its keywords
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Zephyr Sage
expect:
  Zephyr Sage: {at: base, exhausted: true, might: 6, has: [Shield]}
  Ana: {paid: {energy: 6, power: 1}}
