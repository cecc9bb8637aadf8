title: Charged on one turn and read on the next
players:
  Ana:
    base: [Questionable Tome]
  Bo: {}
steps:
  - illegal: Ana activates Questionable Tome ability 2
  - Ana empowers Questionable Tome
  - resolve
  - check:
      Questionable Tome: {empowered: true, exhausted: true}
      Ana: {paid: {energy: 0, power: 0}}
  - Ana ends the turn
  - Bo ends the turn
  - Ana activates Questionable Tome ability 2
expect:
  Questionable Tome: {empowered: false, exhausted: true}
  Ana: {drew: 2, paid: {energy: 1, power: 0}}
