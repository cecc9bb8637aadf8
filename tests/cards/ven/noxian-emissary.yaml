title: Dying empowered leaves two Recruits in base
players:
  Ana:
    at: {left: [Noxian Emissary, {might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana empowers Noxian Emissary
  - Ana plays Hextech Ray targeting Noxian Emissary
expect:
  Ana: {controls: {Recruit: 2}, paid: {energy: 2, power: 2}}
  Recruit: {at: base}
---
title: Dying unempowered leaves none
players:
  Ana:
    at: {left: [Noxian Emissary]}
  Bo: {}
steps:
  - Ana plays Hextech Ray targeting Noxian Emissary
expect:
  Ana: {controls: {Recruit: 0}}
  Noxian Emissary: {at: trash}
