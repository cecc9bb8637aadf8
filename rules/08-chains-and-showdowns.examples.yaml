id: responses-join-the-same-chain
rule: 330.2
title: Every response goes onto the one chain
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Cleave targeting scout
  - Bo responds with Stupefy targeting scout
  - Ana responds with Discipline targeting scout
  - stop
expect:
  game: {chain: [Cleave, Stupefy, Discipline]}
---
id: triggers-wait-for-outstanding-tasks
rule: 334.1
title: A Deathknell from combat picks its target after the dead have left
players:
  Ana:
    base: [{might: 9, id: giant}, {might: 1, id: squire}]
  Bo:
    at: {left: [Ruined Rex]}
steps:
  - Ana moves giant and squire to left
choices:
  - Bo assigns damage to squire then giant
expect:
  squire: {at: trash}
  giant: {at: left, damage: 4}
---
id: empty-phases-pass-without-priority
rule: 335
title: With no triggers nobody gets priority before the Main Phase
phase: start
players:
  Ana: {}
  Bo: {}
steps:
  - check:
      Ana: {drew: 1, channeled: 2}
      game: {state: neutral open, priority: Ana}
---
id: permanents-resolve-at-once
rule: 337.2
title: Nobody can respond to a plain unit
players:
  Ana:
    at: {left: [{might: 4, id: holder}]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker to left
  - illegal: Bo responds with Gust targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: left}
---
id: player-may-answer-their-own-spell
rule: 338.1.a.5
title: The caster can add to the chain before passing
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Cleave targeting scout
  - now Ana responds with Discipline targeting scout
  - stop
expect:
  game: {chain: [Cleave, Discipline], priority: Ana}
---
id: everyone-must-pass-in-a-row
rule: 339.1
title: A response restarts the round of passes
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Cleave targeting scout
  - Bo responds with Stupefy targeting scout
  - Bo passes
  - check:
      game: {chain: [Cleave, Stupefy], priority: Ana}
  - Ana passes
  - stop
expect:
  game: {chain: [Cleave], priority: Ana}
  scout: {might: 1}
---
id: last-pass-resolves-the-item
rule: 339.1
title: A player who has passed gets no second chance before the spell resolves
players:
  Ana: {base: [{might: 3, id: scout}]}
  Bo: {}
steps:
  - Ana plays Cleave targeting scout
  - Ana passes
  - illegal: Ana responds with Discipline targeting scout
    rule: 339.1
expect:
  scout: {might: 3, has: [Assault 3]}
---
id: newest-item-resolves-first
rule: 340.1
title: The response resolves before the spell that it answers
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Discipline targeting guard
expect:
  guard: {at: left, damage: 3, might: 5}
---
id: contesting-player-has-focus-first
rule: 345
title: Focus starts with the contesting unit's controller, even on the other player's turn
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Charm targeting guard to left
  - resolve
  - stop
expect:
  game: {state: showdown open, focus: Bo, turn: Ana}
---
id: focus-moves-on-after-a-chain
rule: 346
title: Focus changes hands once a played chain has emptied
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana plays Cleave targeting scout
  - resolve
  - stop
expect:
  game: {focus: Bo, priority: Bo}
---
id: combat-chain-leaves-focus-alone
rule: 346.1
title: The attacker keeps focus after attack triggers resolve
players:
  Ana:
    base: [Crackshot Corsair]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Crackshot Corsair to left
  - resolve
  - stop
expect:
  game: {state: showdown open, focus: Ana}
  guard: {damage: 1}
---
id: add-ability-leaves-focus-alone
rule: 346.1
title: Using a Seal does not give focus away
players:
  Ana:
    base: [{might: 2, id: scout}, Seal of Rage]
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana activates Seal of Rage
  - stop
expect:
  game: {state: showdown open, focus: Ana}
  Seal of Rage: {exhausted: true}
---
id: focus-starts-a-chain
rule: 347.1
title: With no chain to answer, the player with focus starts one
players:
  Ana: {base: [{might: 3, id: raider}]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves raider to left
  - Bo responds with Discipline targeting guard
expect:
  raider: {at: trash}
  guard: {at: left}
  cites: [347.1]
---
id: showdown-needs-consecutive-passes
rule: 347.2.a
title: An earlier pass no longer counts once someone acts
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana passes
  - Bo plays Stupefy targeting scout
  - resolve
  - Ana passes
  - check:
      game: {state: showdown open, focus: Bo}
  - Bo passes
  - stop
expect:
  game: {state: neutral open}
  left: {controller: Ana}
---
id: closing-showdown-gives-control
rule: 348.2.a
title: The battlefield is conquered only when the showdown closes
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - check:
      left: {controller: none}
      Ana: {points: 0}
expect:
  left: {controller: Ana}
  Ana: {points: 1}
