title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Forgefire Cape, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - check: {Forgefire Cape: {has: [Unique]}}
  - illegal: Ana equips Forgefire Cape to foe
  - Ana equips Forgefire Cape to ally
expect:
  Forgefire Cape: {attached_to: ally}
  ally: {might: 5}
  Ana: {paid: {energy: 0, power: 1}}
---
title: An attack burns every enemy there and nobody else
players:
  Ana:
    base: [{might: 2, id: ally, equipment: [Forgefire Cape]}, {might: 3, id: pal}]
  Bo:
    base: [{might: 3, id: foe}]
    at: {left: [{might: 3, id: guard}, {might: 3, id: brute}]}
steps:
  - Ana moves ally and pal to left
  - resolve
  - stop
expect:
  guard: {damage: 2}
  brute: {damage: 2}
  foe: {damage: 0}
  pal: {damage: 0}
---
title: So does a defense
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally, equipment: [Forgefire Cape]}]}
  Bo:
    base: [{might: 5, id: raider}]
steps:
  - Bo moves raider to left
  - resolve
  - stop
expect:
  raider: {damage: 2}
---
title: It chooses nobody, so Deflect and Ruin Runner are no defense
players:
  Ana: {base: [{might: 2, id: knight, equipment: [Forgefire Cape]}]}
  Bo: {at: {left: [Ruin Runner, Pouty Poro]}}
steps:
  - Ana moves knight to left
  - resolve chain
  - stop
expect:
  Ruin Runner: {damage: 2}
  Pouty Poro: {at: trash}
  Ana: {paid: {energy: 0, power: 0}}
