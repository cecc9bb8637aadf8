title: Garen Rugged comes into play with its keywords
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Garen Rugged
expect:
  Garen Rugged: {at: base, exhausted: true, might: 5, has: [Assault 2, Shield 2]}
  Ana: {paid: {energy: 6, power: 1}}
