title: Equipping takes two cards from the trash
players:
  Ana:
    base: [Last Rites, {might: 2, id: ally}]
    trash: [Gust]
  Bo: {}
steps:
  - illegal: Ana equips Last Rites to ally
  - Ana plays Cleave targeting ally
  - Ana equips Last Rites to ally
expect:
  ally: {might: 4}
  Gust: {at: deck}
  Cleave: {at: deck}
  Ana: {paid: {energy: 1, power: 1}}
---
title: A conquest replays a dead unit at full price
players:
  Ana:
    base: [{might: 2, id: ally, equipment: [Last Rites]}]
    trash: [Shipyard Skulker, Cleave]
  Bo: {}
steps:
  - Ana moves ally to left
choices:
  - Ana accepts Last Rites
expect:
  Cleave: {at: trash}
  Ana: {paid: {energy: 3, power: 0}, controls: {Shipyard Skulker: 1}}
---
title: So does a hold
phase: start
players:
  Ana:
    at: {left: [{might: 2, id: ally, equipment: [Last Rites]}]}
    trash: [Shipyard Skulker]
  Bo: {}
steps:
  - settle
choices:
  - Ana accepts Last Rites
expect:
  Ana: {paid: {energy: 3, power: 0}, controls: {Shipyard Skulker: 1}}
---
title: Weaponmaster waives the Power but not the recycling
players:
  Ana: {base: [Last Rites], trash: [Cleave, Gust]}
  Bo: {}
steps:
  - Ana plays Veteran Poro
choices:
  - Ana targets Last Rites with Veteran Poro
expect:
  Last Rites: {attached_to: Veteran Poro}
  Ana: {trash: 0, paid: {energy: 2, power: 0}}
