title: Arrives ready and can boost a unit straight away
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Arena Kingpin
  - check: {Arena Kingpin: {exhausted: false}}
  - Ana activates Arena Kingpin targeting ally
  - resolve
  - check: {ally: {might: 5}, Arena Kingpin: {exhausted: true}}
  - Ana ends the turn
expect:
  ally: {might: 2}
