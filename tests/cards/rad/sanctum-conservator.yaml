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
---
title: A token copy of a costly unit is no card
players:
  Ana:
    base: [{card: Sanctum Conservator, exhausted: true}, Mega-Mech]
  Bo: {}
steps:
  - Ana plays Mirror Image targeting Mega-Mech
expect:
  Sanctum Conservator: {exhausted: true}
