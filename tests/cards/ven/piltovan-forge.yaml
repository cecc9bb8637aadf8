title: Only the turn's first gear ability is cheaper
battlefields: {left: Piltovan Forge}
players:
  Ana:
    base: [Nazuman Ntofo, Protector's Shield]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana equips Nazuman Ntofo to holder
  - check:
      Ana: {paid: {energy: 0, power: 0}}
  - Ana equips Protector's Shield to holder
expect:
  Ana: {paid: {energy: 1, power: 0}}
---
title: No discount without control
battlefields: {left: Piltovan Forge}
players:
  Ana:
    base: [Nazuman Ntofo, {might: 2, id: ally}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana equips Nazuman Ntofo to ally
expect:
  Ana: {paid: {energy: 1, power: 0}}
---
title: A Gold uses up the discount
battlefields: {left: Piltovan Forge}
players:
  Ana: {at: {left: [{might: 2, id: keeper}]}, base: [Gold, Tools of Empire]}
  Bo: {}
steps:
  - Ana activates Gold
  - Ana empowers Tools of Empire
expect:
  Ana: {paid: {energy: 2, power: 0}}
---
title: Equip is a gear ability
battlefields: {left: Piltovan Forge}
players:
  Ana: {at: {left: [{might: 2, id: keeper}]}, base: [Boneshiver]}
  Bo: {}
steps:
  - Ana equips Boneshiver to keeper
expect:
  Ana: {paid: {energy: 0, power: 1}}
