title: A unit buys the third XP, which then readies it
players:
  Ana:
    xp: 2
    base: [Blood Rose, {might: 1, id: ally, exhausted: true}]
  Bo: {}
steps:
  - illegal: Ana activates Blood Rose targeting ally
  - Ana plays Shipyard Skulker
  - settle
  - check:
      Ana: {xp: 3}
  - Ana activates Blood Rose targeting Shipyard Skulker
choices:
  - Ana accepts Blood Rose
expect:
  Ana: {xp: 0, paid: {energy: 4, power: 0}}
  Shipyard Skulker: {exhausted: false}
  Blood Rose: {exhausted: true}
