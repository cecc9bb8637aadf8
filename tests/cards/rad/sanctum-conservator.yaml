title: A 7-cost card readies it and a 6-cost one does not
players:
  Ana:
    base: [{card: Sanctum Conservator, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Horns of the Dragon
  - settle
  - check:
      Sanctum Conservator: {exhausted: true}
  - Ana plays Mega-Mech
expect:
  Sanctum Conservator: {exhausted: false}
