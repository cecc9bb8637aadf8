title: Readies a different Mech and nothing else
players:
  Ana:
    base: [{card: Mega-Mech, exhausted: true}, {might: 2, id: ally, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Bubble Bot
expect:
  Mega-Mech: {exhausted: false}
  ally: {exhausted: true}
  Bubble Bot: {exhausted: true}
