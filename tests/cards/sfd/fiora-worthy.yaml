title: Readies a unit that reaches five, not one already there
players:
  Ana:
    base: [Fiora Worthy, {might: 3, id: ally, exhausted: true}, {might: 5, id: giant, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Discipline targeting giant
  - Ana plays Discipline targeting ally
choices:
  - Ana accepts Fiora Worthy
expect:
  ally: {exhausted: false}
  giant: {exhausted: true}
  Ana: {paid: {energy: 4, power: 1}}
