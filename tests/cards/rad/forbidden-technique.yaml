title: It readies a unit and then ignores a 6-cost card
players:
  Ana:
    base: [{might: 2, id: tired, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Forbidden Technique targeting tired
  - Ana plays Horns of the Dragon
expect:
  tired: {exhausted: false}
  Horns of the Dragon: {exhausted: true}
  Forbidden Technique: {at: trash}
---
title: A 7-cost card lets it be replayed and banished
players:
  Ana:
    trash: [Forbidden Technique]
  Bo: {}
steps:
  - Ana plays Mega-Mech
choices:
  - Ana accepts Forbidden Technique
expect:
  Mega-Mech: {exhausted: false}
  Forbidden Technique: {at: banishment}
  Ana: {paid: {energy: 8, power: 2}}
