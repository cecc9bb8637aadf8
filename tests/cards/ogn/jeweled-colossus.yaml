title: Jeweled Colossus comes into play with its keywords
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Jeweled Colossus
expect:
  Jeweled Colossus: {at: base, exhausted: true, might: 5, has: [Vision, Shield]}
  Ana: {paid: {energy: 5, power: 0}}
