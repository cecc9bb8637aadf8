title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Boneshiver, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Boneshiver to foe
  - Ana equips Boneshiver to ally
expect:
  Boneshiver: {attached_to: ally}
  ally: {might: 4}
  Ana: {paid: {energy: 1, power: 1}}
---
title: The wearer's conquest brings an exhausted rune
players:
  Ana:
    base: [{might: 2, id: ally, equipment: [Boneshiver]}]
    runes: {Body: 2}
  Bo: {}
steps:
  - Ana moves ally to left
expect:
  Ana: {channeled: 1, runes: 3, ready_runes: 2}
