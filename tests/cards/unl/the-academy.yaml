title: After a hold one spell can be repeated for its own cost
phase: start
battlefields: {left: The Academy}
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
    hand: [Discipline, Cleave]
  Bo: {}
steps:
  - settle
  - Ana plays Discipline with Repeat targeting ally then ally
  - illegal: Ana plays Cleave with Repeat targeting ally then ally
expect:
  ally: {might: 6}
  Ana: {paid: {energy: 4, power: 0}, drew: 3}
