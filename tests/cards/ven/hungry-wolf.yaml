title: It readies once a turn, after an enemy has been chosen
players:
  Ana:
    base: [{card: Hungry Wolf, exhausted: true}, {might: 2, id: ally}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Cleave targeting ally
  - illegal: Ana activates Hungry Wolf
  - Ana plays Stupefy targeting guard
  - Ana activates Hungry Wolf
  - illegal: Ana activates Hungry Wolf
expect:
  Hungry Wolf: {exhausted: false, might: 5}
  Ana: {paid: {energy: 2, power: 1}}
---
title: A countered spell has still chosen
players:
  Ana: {base: [{card: Hungry Wolf, exhausted: true}]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Vengeance targeting foe
  - Bo responds with Wind Wall targeting Vengeance
  - Ana activates Hungry Wolf
expect:
  Hungry Wolf: {exhausted: false, might: 5}
