title: Moves draw only after it is empowered
players:
  Ana:
    base: [Covert Informant]
  Bo: {}
steps:
  - Ana moves Covert Informant to left
  - settle
  - check:
      Ana: {drew: 0}
  - Ana empowers Covert Informant
  - settle
  - check:
      Ana: {paid: {energy: 3, power: 0}}
  - Ana plays Flash targeting Covert Informant
expect:
  Ana: {drew: 1}
