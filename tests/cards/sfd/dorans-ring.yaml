title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Doran's Ring, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Doran's Ring to foe
  - Ana equips Doran's Ring to ally
expect:
  Doran's Ring: {attached_to: ally}
  ally: {might: 3}
  Ana: {paid: {energy: 0, power: 1}}
---
title: The wearer's conquest discards first and draws second
players:
  Ana:
    base: [{might: 2, id: ally, equipment: [Doran's Ring]}]
    hand: [Cleave]
    deck: [Gust]
  Bo: {}
steps:
  - Ana moves ally to left
expect:
  Cleave: {at: trash}
  Gust: {at: hand}
