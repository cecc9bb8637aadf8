title: Comes back from the trash only after another card
players:
  Ana:
    base: [{might: 2, id: ally}]
    trash: [Undying Legion]
  Bo: {}
steps:
  - illegal: Ana plays Undying Legion from trash
  - Ana plays Cleave targeting ally
  - Ana plays Undying Legion from trash
expect:
  Undying Legion: {at: base}
  Ana: {paid: {energy: 4, power: 1}}
---
title: A countered card turns Legion on
players:
  Ana:
    trash: [Undying Legion]
    base: [{might: 1, id: ally}]
  Bo: {}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds with Wind Wall targeting Cleave
  - Ana plays Undying Legion from trash
expect:
  Undying Legion: {at: base}
  Ana: {paid: {energy: 4, power: 1}}
