title: It readies a unit other than itself
players:
  Ana: {base: [{might: 2, id: ally, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays First Mate
expect:
  ally: {exhausted: false}
  First Mate: {exhausted: true}
