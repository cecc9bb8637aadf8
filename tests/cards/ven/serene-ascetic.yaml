title: Empowering brings two keywords and cannot be repeated
players:
  Ana:
    base: [Serene Ascetic]
  Bo: {}
steps:
  - check:
      Serene Ascetic: {lacks: [Deflect, Shield]}
  - Ana empowers Serene Ascetic
  - illegal: Ana empowers Serene Ascetic
expect:
  Serene Ascetic: {empowered: true, has: [Deflect, Shield 3]}
  Ana: {paid: {energy: 3, power: 0}}
