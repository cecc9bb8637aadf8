title: The extra Energy turns a card in the enemy trash into Assault
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    trash: [Cleave]
steps:
  - Ana plays Gust Monk with the additional cost
choices:
  - Ana accepts Gust Monk
  - Ana targets ally with Gust Monk
expect:
  ally: {has: [Assault 2]}
  Cleave: {at: banishment}
  Ana: {paid: {energy: 3, power: 0}}
---
title: Nothing happens at the plain price
players:
  Ana: {}
  Bo:
    trash: [Cleave]
steps:
  - Ana plays Gust Monk
expect:
  Gust Monk: {lacks: [Assault]}
  Cleave: {at: trash}
  Ana: {paid: {energy: 2, power: 0}}
---
title: With every trash empty there is no Assault
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Gust Monk with the additional cost
expect:
  Gust Monk: {lacks: [Assault]}
