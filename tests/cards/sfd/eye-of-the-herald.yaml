title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Eye of the Herald, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Eye of the Herald to foe
  - Ana equips Eye of the Herald to ally
expect:
  Eye of the Herald: {attached_to: ally}
  ally: {might: 2}
  Ana: {paid: {energy: 0, power: 1}}
---
title: A Recruit appears where the wearer arrives
players:
  Ana:
    base: [{might: 2, id: ally, equipment: [Eye of the Herald]}]
  Bo: {}
steps:
  - Ana moves ally to left
expect:
  Recruit: {at: left, might: 1}
  Ana: {controls: {Recruit: 1}}
---
title: The Recruit joins an attack
players:
  Ana: {base: [{might: 2, id: herald, equipment: [Eye of the Herald]}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves herald to left
expect:
  guard: {at: trash}
