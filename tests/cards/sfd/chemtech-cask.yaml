title: A spell on the other player's turn makes Gold
turn: Bo
players:
  Ana:
    base: [Chemtech Cask, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Bo plays Cleave targeting foe
  - Ana responds with Discipline targeting ally
choices:
  - Ana accepts Chemtech Cask
expect:
  Chemtech Cask: {exhausted: true}
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 1}}
---
title: A spell on your own turn does not
players:
  Ana:
    base: [Chemtech Cask, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Discipline targeting ally
expect:
  Chemtech Cask: {exhausted: false}
  Ana: {controls: {Gold: 0}}
---
title: A countered spell makes no Gold
players:
  Ana: {}
  Bo: {base: [Chemtech Cask, {might: 2, id: foe}]}
steps:
  - Ana plays Cleave targeting foe
  - Bo responds with Discipline targeting foe
  - Ana responds with Wind Wall targeting Discipline
expect:
  Bo: {controls: {Gold: 0}}
