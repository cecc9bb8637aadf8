title: Empowering adds Might and Deflect 2
players:
  Ana:
    base: [Solari Sunhawk]
  Bo: {}
steps:
  - check:
      Solari Sunhawk: {might: 3, lacks: [Deflect]}
  - Ana empowers Solari Sunhawk
expect:
  Solari Sunhawk: {might: 4, has: [Deflect 2]}
  Ana: {paid: {energy: 2, power: 0}}
