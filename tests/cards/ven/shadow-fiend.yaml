title: Empowering brings Assault
players:
  Ana:
    base: [Shadow Fiend]
  Bo: {}
steps:
  - check:
      Shadow Fiend: {lacks: [Assault]}
  - Ana empowers Shadow Fiend
expect:
  Shadow Fiend: {empowered: true, has: [Assault 3]}
  Ana: {paid: {energy: 2, power: 1}}
