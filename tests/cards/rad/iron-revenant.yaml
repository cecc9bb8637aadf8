title: A banished unit yields Power for gear and not for a spell
players:
  Ana:
    legend: Iron Revenant
    runes: {Calm: 1}
    trash: [Shipyard Skulker, Cleave]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana activates legend
  - illegal: Ana plays Hextech Ray targeting guard
  - Ana plays Seal of Rage
expect:
  Seal of Rage: {at: base}
  Shipyard Skulker: {at: banishment}
  Cleave: {at: trash}
  Iron Revenant: {exhausted: true}
---
title: A banished gear yields Power for a unit
players:
  Ana:
    legend: Iron Revenant
    runes: {Calm: 2}
    trash: [Orb of Regret]
  Bo: {}
steps:
  - Ana activates legend
  - Ana plays Staunch Survivor
expect:
  Staunch Survivor: {at: base}
  Orb of Regret: {at: banishment}
---
title: Its Power cannot pay an Equip cost
players:
  Ana:
    legend: Iron Revenant
    trash: [Shipyard Skulker]
    base: [Soul Sword, {might: 2, id: ally}]
    runes: {Fury: 1}
  Bo: {}
steps:
  - Ana activates legend
  - illegal: Ana equips Soul Sword to ally
expect:
  Soul Sword: {attached_to: none}
