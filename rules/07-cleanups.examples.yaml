id: no-cleanup-in-mid-resolution
rule: 321
title: Lethal damage from the first hit does not remove a unit before the second
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass, {might: 3, id: guard}]
steps:
  - Ana plays Falling Star targeting guard and guard
expect:
  guard: {at: base, damage: 0}
  Zhonya's Hourglass: {at: trash}
---
id: cleanups-repeat-until-stable
rule: 322
title: One death can bring on another in the next cleanup
players:
  Ana: {}
  Bo:
    at: {left: [Garen Commander, {might: 3, id: guard, damage: 3}]}
steps:
  - Ana plays Falling Comet targeting Garen Commander
  - resolve
  - stop
expect:
  Garen Commander: {at: trash}
  guard: {at: trash}
  left: {controller: none}
---
id: cleanup-declares-the-winner
rule: 323.1
title: The win comes before anything else on the chain resolves
phase: start
battlefields: {left: Grove of the God-Willow}
players:
  Ana:
    points: 7
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
expect:
  game: {winner: Ana}
  Ana: {drew: 0}
---
id: latecomer-takes-its-sides-role
rule: 323.2.a
title: A unit that joins a combat becomes a defender
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    base: [Stalwart Poro]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - Bo plays Ride the Wind targeting Stalwart Poro to left
  - resolve
  - stop
expect:
  Stalwart Poro: {role: defender, might: 3}
---
id: stolen-attacker-becomes-a-defender
rule: 323.2.b
title: A unit that changes sides changes roles
players:
  Ana:
    base: [Daring Poro, {might: 3, id: raider}]
  Bo:
    hidden: {left: Hostile Takeover}
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Daring Poro and raider to left
  - Bo plays Hostile Takeover from hidden targeting Daring Poro
  - resolve
  - stop
expect:
  Daring Poro: {role: defender, might: 2, controller: Bo}
---
id: leaver-loses-its-role
rule: 323.2.c
title: A unit that leaves the combat is no longer an attacker
players:
  Ana:
    base: [Daring Poro, {might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Daring Poro and raider to left
  - Ana plays Flash targeting Daring Poro
  - resolve
  - stop
expect:
  Daring Poro: {role: none, might: 2}
  raider: {role: attacker}
---
id: cleanup-kills-the-lethally-damaged
rule: 323.4
title: Only damage that reaches a unit's Might kills it
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 4, id: brute}]}
steps:
  - Ana plays Firestorm targeting left
expect:
  guard: {at: trash}
  brute: {at: left, damage: 3}
---
id: empty-battlefield-is-lost-only-when-open
rule: 323.5
title: Control of an emptied battlefield lasts until the chain is gone
players:
  Ana: {}
  Bo:
    at: {left: [Watchful Sentry]}
steps:
  - Ana plays Hextech Ray targeting Watchful Sentry
  - resolve
  - check:
      left: {controller: Bo}
      game: {chain: [Watchful Sentry]}
expect:
  left: {controller: none}
---
id: loose-gear-is-sent-home
rule: 323.6
title: Gear played from facedown is sent to base by the cleanup
players:
  Ana:
    hidden: {left: Zhonya's Hourglass}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Zhonya's Hourglass from hidden
expect:
  Zhonya's Hourglass: {at: base}
---
id: facedown-card-goes-with-control
rule: 323.6.a
title: Leaving a battlefield trashes the card hidden there
players:
  Ana:
    hidden: {left: Pakaa Cub}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana moves holder to base
expect:
  Pakaa Cub: {at: trash}
  left: {controller: none}
---
id: showdown-is-staged-until-the-chain-clears
rule: 323.7
title: A move trigger resolves before the showdown starts
players:
  Ana:
    base: [Stellacorn Herder]
  Bo: {}
steps:
  - Ana moves Stellacorn Herder to left
  - check:
      game: {state: neutral closed, focus: none}
  - resolve
  - stop
expect:
  game: {state: showdown open, focus: Ana}
---
id: two-staged-showdowns
rule: 323.7
title: The turn player orders two showdowns that one spell staged
players:
  Ana: {base: [{might: 3, id: scout}]}
  Bo: {base: [{might: 3, id: guard}]}
steps:
  - Ana plays Void Assault targeting scout, guard to left, right
  - resolve
  - check:
      game: {focus: Bo, combat: false}
choices:
  - Ana starts with right
expect:
  left: {controller: Ana}
  right: {controller: Bo}
  cites: [323.7]
---
id: combat-is-staged-in-the-cleanup
rule: 323.8
title: A unit played among enemies stages a combat
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Dauntless Vanguard to left
  - stop
expect:
  game: {combat: true}
  Dauntless Vanguard: {role: attacker}
---
id: staged-combat-can-fall-away
rule: 323.9
title: A staged combat becomes a plain showdown when the defender leaves first
players:
  Ana:
    base: [Stellacorn Herder]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Stellacorn Herder to left
  - Bo responds with Flash targeting guard
  - resolve chain
  - check:
      game: {state: showdown open, combat: false}
      Stellacorn Herder: {role: none}
expect:
  left: {controller: Ana}
---
id: contest-ends-when-the-contester-leaves
rule: 323.10
title: No showdown starts if the mover is gone before it could
players:
  Ana:
    base: [Stellacorn Herder]
  Bo: {}
steps:
  - Ana moves Stellacorn Herder to left
  - Bo responds with Gust targeting Stellacorn Herder
  - resolve chain
  - stop
expect:
  game: {state: neutral open}
  left: {controller: none}
---
id: remaining-unit-takes-over-the-contest
rule: 323.10.a
title: When the first mover is gone, the unit left behind contests for its own player
players:
  Ana:
    base: [Stellacorn Herder]
  Bo: {}
steps:
  - Ana moves Stellacorn Herder to left
  - Bo responds with Rengar Trophy Hunter to left
  - Bo responds with Gust targeting Stellacorn Herder
  - resolve chain
  - check:
      game: {state: showdown open, combat: false, focus: Bo}
expect:
  left: {controller: Bo}
  Bo: {points: 1}
---
id: plain-showdown-goes-before-combat
rule: 323.11
title: A staged showdown without combat opens ahead of a staged combat
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {right: [{might: 4, id: holder}]}
  Bo:
    base: [{might: 2, id: raider}]
steps:
  - Ana plays Void Assault targeting scout and raider to left and right
  - resolve
  - stop
expect:
  game: {state: showdown open, combat: false, focus: Ana}
  raider: {at: right, role: none}
---
id: turn-player-picks-the-first-combat
rule: 323.12
title: The turn player decides which staged combat opens
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {right: [{might: 4, id: holder}]}
  Bo:
    base: [{might: 2, id: raider}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Void Assault targeting scout and raider to left and right
  - resolve
  - stop
choices:
  - Ana starts with right
expect:
  raider: {role: attacker}
  scout: {role: none}
  game: {focus: Bo}
---
id: showdown-turns-into-combat
rule: 323.13
title: An enemy arrival turns a showdown into a combat
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana moves scout to left
  - Bo plays Ride the Wind targeting guard to left
  - resolve
  - stop
expect:
  game: {combat: true}
  scout: {role: attacker}
  guard: {role: defender}
---
id: combat-cleanup-adds-healing
rule: 324.1
title: The cleanup after combat heals units far from the fight
players:
  Ana:
    base: [{might: 4, id: raider}, {might: 3, id: ally, damage: 2}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Cleave targeting raider
  - resolve
  - check:
      ally: {damage: 2}
  - Ana moves raider to left
expect:
  ally: {damage: 0}
  raider: {has: [Assault 3]}
---
id: ending-cleanup-adds-healing-and-expiry
rule: 324.1
title: The cleanup at the end of the turn heals and expires for every player
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard, damage: 2, this_turn: +1}]
steps:
  - Ana ends the turn
expect:
  guard: {damage: 0, might: 3}
