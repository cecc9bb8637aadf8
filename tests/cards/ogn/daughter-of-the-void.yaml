title: Its Power pays for a spell but not for a gear
players:
  Ana:
    legend: Daughter of the Void
    runes: {Calm: 1}
    hand: [Hextech Ray, Seal of Rage]
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana activates legend
  - illegal: Ana plays Seal of Rage
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {damage: 3}
  Daughter of the Void: {exhausted: true}
  Ana: {runes: 1}
---
title: It works with a spell on the chain
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {legend: Daughter of the Void, runes: {Fury: 1}}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds by activating legend
  - Bo responds with Defy targeting Cleave
expect:
  ally: {lacks: [Assault]}
---
title: Its Power can pay a spell's Deflect, but not for hiding
players:
  Ana: {legend: Daughter of the Void, runes: {}, pool: {energy: 1}, at: {left: [{might: 2, id: scout}]}}
  Bo: {base: [Pouty Poro]}
steps:
  - Ana activates legend
  - illegal: Ana hides Block at left
  - Ana plays Stupefy targeting Pouty Poro
expect:
  Pouty Poro: {might: 1}
