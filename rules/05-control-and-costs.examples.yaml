id: stolen-unit-contests-its-battlefield
rule: 190.3.a.2
title: Taking the only unit at a battlefield leads to a showdown and a conquest
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hostile Takeover targeting guard
  - resolve
  - check:
      game: {state: showdown open, combat: false}
expect:
  left: {controller: Ana}
  Ana: {points: 1}
---
id: control-is-frozen-during-combat
rule: 190.4.b
title: The defender keeps the battlefield until the combat ends
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - Ana plays Hextech Ray targeting guard
  - resolve
  - check:
      guard: {at: trash}
      left: {controller: Bo}
expect:
  left: {controller: Ana}
---
id: turn-player-runs-an-uncontrolled-trigger
rule: 190.6.b
title: The turn player handles the trigger of a battlefield nobody controls
phase: start
turn: Bo
turn_number: 1
battlefields: {left: The Arena's Greatest}
players:
  Ana: {}
  Bo: {}
steps:
  - check:
      game: {chain: [The Arena's Greatest], priority: Bo}
expect:
  Bo: {points: 1}
  Ana: {points: 0}
---
id: named-player-controls-the-battlefield-trigger
rule: 190.6.c
title: The caster, not the battlefield's controller, gets Abandoned Hall's trigger
battlefields: {left: Abandoned Hall}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - Ana plays Cleave targeting raider
  - resolve
  - check:
      game: {chain: [Abandoned Hall], priority: Ana}
  - resolve
  - stop
choices:
  - Ana accepts Abandoned Hall
expect:
  raider: {might: 6}
  guard: {might: 3}
---
id: ability-stays-with-its-first-controller
rule: 191.5.b
title: Stealing the source does not steal the trigger on the chain
players:
  Ana:
    base: [Ahri Inquisitive]
  Bo:
    hidden: {left: Hostile Takeover}
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves Ahri Inquisitive to left
  - Bo responds with Hostile Takeover from hidden targeting Ahri Inquisitive
  - resolve
  - check:
      Ahri Inquisitive: {controller: Bo}
  - resolve chain
  - stop
expect:
  guard: {might: 3}
---
id: level-scores-play-on
rule: 194.2.b
title: A tie at the Victory Score lasts until someone pulls ahead
players:
  Ana:
    points: 8
    at: {left: [Renata Glasc Mastermind]}
  Bo:
    points: 8
steps:
  - Ana activates Renata Glasc Mastermind ability 2
  - check:
      game: {winner: none}
expect:
  game: {winner: Ana}
  Ana: {points: 9}
---
id: battlefield-raises-the-victory-score
rule: 194.3.a
title: Eight points are not enough on Aspirant's Climb
phase: start
battlefields: {right: Aspirant's Climb}
players:
  Ana:
    points: 7
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
expect:
  Ana: {points: 8}
  game: {winner: none}
---
id: effect-wins-the-game-outright
rule: 195
title: The Grand Plaza wins regardless of points
phase: start
battlefields: {left: The Grand Plaza}
players:
  Ana:
    at: {left: [{card: Recruit, count: 7}]}
  Bo:
    points: 6
expect:
  game: {winner: Ana}
  Ana: {points: 1}
---
id: nothing-follows-a-win
rule: 196
title: Nobody can play after the winning hold
phase: start
players:
  Ana: {points: 7, at: {left: [{might: 3, id: guard}]}}
  Bo: {}
steps:
  - illegal: Ana plays Discipline targeting guard
    rule: 196
expect:
  game: {winner: Ana}
  Ana: {drew: 0}
---
id: base-counts-as-a-location
rule: 198.1
title: Units in one base share a location
players:
  Ana:
    hand: [Bellows Breath]
  Bo:
    base: [{might: 2, id: scout}, {might: 3, id: guard}]
    at: {left: [{might: 3, id: holder}]}
steps:
  - illegal: Ana plays Bellows Breath targeting scout and holder
    rule: 355
  - Ana plays Bellows Breath targeting scout and guard
expect:
  scout: {damage: 1}
  guard: {damage: 1}
  holder: {damage: 0}
---
id: impossible-cost-cannot-be-paid
rule: 203.3
title: With no friendly unit Cruel Patron cannot be played
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - illegal: Ana plays Cruel Patron
expect:
  Cruel Patron: {at: hand}
  Ana: {paid: {energy: 0, power: 0}}
---
id: either-of-two-base-costs
rule: 204.1.b
title: Legion Marauder empowers for one of its two costs, not both
players:
  Ana:
    base: [Legion Marauder]
  Bo: {}
steps:
  - Ana empowers Legion Marauder
expect:
  Legion Marauder: {empowered: true, might: 3}
sometimes:
  - Ana: {paid: {energy: 1, power: 0}}
  - Ana: {paid: {energy: 0, power: 1}}
never:
  - Ana: {paid: {energy: 1, power: 1}}
---
id: only-listed-base-costs
rule: 204.1.b
title: Legion Marauder's Empower has two costs to choose from, and no third
players:
  Ana: {base: [Legion Marauder]}
  Bo: {}
steps:
  - illegal: Ana empowers Legion Marauder with mode 3
    rule: 204.1.b
  - Ana empowers Legion Marauder with mode 2
expect:
  Legion Marauder: {empowered: true}
  Ana: {paid: {energy: 0, power: 1}}
---
id: trigger-cost-is-paid-up-front
rule: 204.1.c
title: Overzealous Fan is already dead while its trigger waits
players:
  Ana:
    base: [{might: 5, id: raider}]
  Bo:
    at: {left: [Overzealous Fan]}
steps:
  - Ana moves raider to left
  - check:
      Overzealous Fan: {at: trash}
      raider: {at: left}
      game: {chain: [Overzealous Fan]}
choices:
  - Bo accepts Overzealous Fan
expect:
  raider: {at: base}
  Ana: {points: 0}
---
id: bullet-time-is-paid-on-resolution
rule: 204.3.a
title: Bullet Time's Power is paid only as it resolves
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 5, id: brute}]}
steps:
  - Ana plays Bullet Time targeting left
  - check:
      Ana: {paid: {energy: 1, power: 0}}
choices:
  - Ana picks 3 for Bullet Time
expect:
  guard: {at: trash}
  brute: {damage: 3}
  Ana: {paid: {energy: 1, power: 3}}
---
id: henge-turns-energy-into-power
rule: 204.3.a
title: Ancient Henge takes Energy as it resolves and gives Power of any domain
players:
  Ana:
    runes: {Mind: 3}
    base: [Ancient Henge]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana activates Ancient Henge
  - Ana plays Hextech Ray targeting guard
choices:
  - Ana picks 1 for Ancient Henge
expect:
  guard: {at: trash}
  Ana: {runes: 3, ready_runes: 1}
---
id: late-trigger-cost-is-paid-on-resolution
rule: 204.3.a
title: The Investigator's XP is spent as the trigger resolves
players:
  Ana:
    xp: 2
  Bo:
    hand: [Cleave]
steps:
  - Ana plays Insightful Investigator
  - check:
      Ana: {xp: 2}
      game: {chain: [Insightful Investigator]}
choices:
  - Ana accepts Insightful Investigator
expect:
  Ana: {xp: 0}
  Cleave: {at: trash}
  Bo: {drew: 1}
---
id: add-while-paying-any-amount
rule: 204.3.a
title: A Gold token can go into Bullet Time's payment as it resolves
players:
  Ana: {runes: {Body: 1}, base: [Gold]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Bullet Time targeting left
sometimes:
  - {guard: {at: trash}, Gold: {at: gone}}
---
id: applied-cost-taxes-a-group-move
rule: 204.4
title: Three units pay two Power to reach Mageseeker Investigator
players:
  Ana:
    base: [{might: 2, id: scout}, {might: 3, id: ally}, {might: 4, id: raider}]
  Bo:
    at: {left: [Mageseeker Investigator]}
steps:
  - Ana moves scout, ally and raider to left
expect:
  Ana: {paid: {energy: 0, power: 2}, points: 1}
---
id: add-while-paying-an-applied-cost
rule: 204.4.b.1
title: A Seal can pay for a move to Mageseeker Investigator
players:
  Ana: {runes: {}, base: [Seal of Rage, {might: 3, id: one}, {might: 3, id: two}]}
  Bo: {at: {left: [Mageseeker Investigator]}}
steps:
  - Ana moves one and two to left using Seal of Rage
expect:
  Seal of Rage: {exhausted: true}
  left: {controller: Ana}
---
id: unpaid-applied-cost-forbids-the-move
rule: 204.4.c
title: Without Power only one unit can go at a time
players:
  Ana:
    runes: {Fury: 0}
    base: [{might: 2, id: scout}, {might: 5, id: raider}]
  Bo:
    at: {left: [Mageseeker Investigator]}
steps:
  - illegal: Ana moves scout and raider to left
  - Ana moves raider to left
expect:
  scout: {at: base, exhausted: false}
  raider: {at: left}
---
id: pay-then-if-you-do-is-no-cost
rule: 205
title: Rebuttal's optional payment is an action on resolution
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Discipline targeting scout
  - Bo responds with Rebuttal targeting Discipline
  - check:
      Bo: {paid: {energy: 1, power: 1}}
choices:
  - Bo accepts Rebuttal
expect:
  Bo: {paid: {energy: 1, power: 2}, drew: 1}
  Ana: {drew: 0}
---
id: lux-reads-the-printed-cost
rule: 206
title: Lux sees Sky Splitter's printed cost, whatever was paid
players:
  Ana:
    base: [Lux Illuminated]
  Bo:
    at: {left: [{might: 5, id: brute}]}
steps:
  - Ana plays Sky Splitter targeting brute
expect:
  Lux Illuminated: {might: 8}
  Ana: {paid: {energy: 3, power: 1}}
---
id: defy-overlooks-a-repeat-cost
rule: 206
title: Defy can counter a repeated Rocket Barrage
players:
  Ana: {}
  Bo:
    base: [{might: 8, id: giant}]
steps:
  - Ana plays Rocket Barrage targeting giant then giant with Repeat, mode 1, mode 1
  - Bo responds with Defy targeting Rocket Barrage
expect:
  giant: {at: base, damage: 0}
  Ana: {paid: {energy: 8, power: 2}}
---
id: atakhan-reads-a-copied-cost
rule: 206
title: A Reflection of Noxus Hopeful takes 4 off Atakhan
players:
  Ana:
    cards_played: 1
    base: [{card: Reflection, copy_of: Noxus Hopeful}]
  Bo: {}
steps:
  - Ana plays Atakhan with the additional cost
expect:
  Atakhan: {at: base}
  Ana: {paid: {energy: 6, power: 3}}
---
id: ability-cost-is-read-before-discounts
rule: 206.1
title: An Empower discounted to 6 still counts as costing 12
players:
  Ana:
    legend: Curator of the Sands
    runes: {Calm: 6}
    base: [Frostcoat Mother]
  Bo: {}
steps:
  - Ana empowers Frostcoat Mother
choices:
  - Ana targets a Calm rune and a Calm rune with Curator of the Sands
expect:
  Curator of the Sands: {exhausted: true}
  Ana: {paid: {energy: 6, power: 0}, ready_runes: 2}
---
id: weaponmaster-includes-equip-discounts
rule: 206.1
title: Weaponmaster uses the Gauntlets' own discount
players:
  Ana:
    base: [Hextech Gauntlets]
  Bo: {}
steps:
  - Ana plays Sentinel Adept
choices:
  - Ana targets Hextech Gauntlets with Sentinel Adept
expect:
  Hextech Gauntlets: {attached_to: Sentinel Adept}
  Ana: {paid: {energy: 3, power: 0}}
