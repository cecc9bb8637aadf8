title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Blighted Battleaxe, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Blighted Battleaxe to foe
  - Ana equips Blighted Battleaxe to ally
expect:
  Blighted Battleaxe: {attached_to: ally}
  ally: {might: 6}
  Ana: {paid: {energy: 1, power: 1}}
---
title: Turns on a wearer who conquered nothing
players:
  Ana:
    base: [{might: 4, id: ally, equipment: [Blighted Battleaxe]}]
  Bo: {}
steps:
  - Ana ends the turn
expect:
  ally: {at: trash}
  Blighted Battleaxe: {at: base, attached_to: none}
---
title: Stays on after a conquest, and through the opponent's turn
players:
  Ana:
    base: [{might: 4, id: ally, equipment: [Blighted Battleaxe]}]
  Bo: {}
steps:
  - Ana moves ally to left
  - settle
  - Ana ends the turn
  - Bo ends the turn
expect:
  ally: {at: left, might: 8}
  Blighted Battleaxe: {attached_to: ally}
---
title: Holding is not conquering, and the bonus is gone before the damage
phase: start
players:
  Ana:
    at: {left: [{might: 4, id: holder, equipment: [Blighted Battleaxe]}]}
  Bo: {}
steps:
  - settle
  - Ana ends the turn
expect:
  holder: {at: trash}
  Blighted Battleaxe: {at: base, attached_to: none}
---
title: A wearer that conquered before it was equipped is safe
players:
  Ana:
    base: [{might: 2, id: ally}, Blighted Battleaxe]
  Bo: {}
steps:
  - Ana moves ally to left
  - settle
  - Ana equips Blighted Battleaxe to ally
  - Ana ends the turn
expect:
  ally: {at: left, might: 6}
