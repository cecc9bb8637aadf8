title: Usable in response once enemies have been chosen twice
players:
  Ana:
    legend: Prodigal Explorer
    base: [{might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}, Seal of Rage]
steps:
  - Ana plays Cleave targeting ally
  - Ana plays Cleave targeting foe
  - illegal: Ana activates legend
  - Ana plays Factory Recall targeting Seal of Rage
  - Ana responds by activating legend
expect:
  Prodigal Explorer: {exhausted: true}
  Ana: {drew: 1}
---
title: A unit's ability counts and a gear's does not
players:
  Ana:
    legend: Prodigal Explorer
    base: [Heart of Dark Ice, Arena Kingpin]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Cleave targeting foe
  - Ana activates Heart of Dark Ice targeting foe
  - illegal: Ana activates legend
  - Ana activates Arena Kingpin targeting foe
  - Ana activates legend
expect:
  Ana: {drew: 1}
---
title: Choices still count after the enemies have died
players:
  Ana: {legend: Prodigal Explorer}
  Bo: {base: [{might: 2, id: first}, {might: 2, id: second}]}
steps:
  - Ana plays Falling Star targeting first and second
  - Ana activates legend
expect:
  Ana: {drew: 1}
