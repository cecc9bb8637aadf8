title: The extra two lasts only for the turn it was attached
players:
  Ana:
    base: [Brutalizer, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana equips Brutalizer to ally
  - resolve
  - check: {ally: {might: 5}}
  - Ana ends the turn
expect:
  ally: {might: 3}
  Ana: {paid: {energy: 0, power: 1}}
