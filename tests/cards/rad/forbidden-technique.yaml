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
---
title: Countered on the replay, it is still banished
players:
  Ana:
    trash: [Forbidden Technique]
  Bo: {}
steps:
  - Ana plays Mega-Mech
  - resolve
  - Bo responds with Wind Wall targeting Forbidden Technique
choices:
  - Ana accepts Forbidden Technique
expect:
  Forbidden Technique: {at: banishment}
  Mega-Mech: {exhausted: true}
---
title: A discounted card counts at its printed cost
players:
  Ana:
    trash: [Forbidden Technique]
    base: [Recruit]
  Bo: {}
steps:
  - Ana plays Dune Devourer with the additional cost
choices:
  - Ana targets Dune Devourer with Forbidden Technique
expect:
  Dune Devourer: {exhausted: false}
  Ana: {paid: {energy: 6, power: 3}}
