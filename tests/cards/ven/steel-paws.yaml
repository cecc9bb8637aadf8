title: Seven Energy takes it from nothing to seven Might
players:
  Ana:
    base: [Steel Paws]
  Bo: {}
steps:
  - check:
      Steel Paws: {might: 0}
  - Ana empowers Steel Paws
expect:
  Steel Paws: {might: 7, empowered: true, has: [Deflect]}
  Ana: {paid: {energy: 7, power: 0}}
