id: unit-in-the-trash-is-out-of-reach
rule: 141.1.b.2
title: A spell for units on the board cannot choose one in the trash
players:
  Ana:
    trash: [Shipyard Skulker]
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - illegal: Ana plays Discipline targeting Shipyard Skulker
    rule: 355
  - Ana plays Morbid Return targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: hand}
---
id: your-damage-is-what-you-marked
rule: 142.3.b
title: Elder Dragon ignores damage that the opponent marks on their own unit
players:
  Ana:
    base: [Elder Dragon, {might: 2, id: scout}]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves scout to right
  - Bo plays Incinerate targeting guard
expect:
  guard: {at: left, damage: 2}
---
id: lower-might-makes-old-damage-lethal
rule: 142.4.b
title: Shrinking a wounded unit kills it
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: brute, damage: 3}]
steps:
  - Ana plays Frigid Touch targeting brute
expect:
  brute: {at: trash}
---
id: zero-might-needs-one-damage
rule: 142.4.b
title: A unit with no Might lives until it takes damage
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: scout}]}
steps:
  - Ana plays Frigid Touch targeting scout
  - resolve
  - check:
      scout: {at: left, might: 0}
  - Ana plays Flurry of Blades
expect:
  scout: {at: trash}
---
id: elder-dragon-lowers-lethal-damage
rule: 142.4.c
title: With Elder Dragon, 1 damage kills an enemy but not a friend
players:
  Ana:
    base: [Elder Dragon]
    at: {right: [{might: 3, id: holder}]}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Flurry of Blades
expect:
  giant: {at: trash}
  holder: {at: right, damage: 1}
---
id: base-might-change-keeps-bonuses
rule: 143.2.a.1
title: Setting base Might leaves a buff on top
players:
  Ana:
    base: [{might: 2, id: scout, buffed: true}]
  Bo: {}
steps:
  - Ana plays Dragon Form targeting scout
expect:
  scout: {might: 6}
---
id: raising-might-counts-bonuses
rule: 143.2.a.1
title: Raising Might to a value takes the buff into account
players:
  Ana:
    base: [{might: 2, id: scout, buffed: true}, {might: 5, id: brute}]
  Bo: {}
steps:
  - Ana plays Convergent Mutation targeting scout and brute
expect:
  scout: {might: 5}
---
id: negative-might-is-remembered
rule: 143.2.c.1
title: Later increases start from the true negative Might
players:
  Ana:
    base: [{might: 2, id: scout, this_turn: -5}]
  Bo: {}
steps:
  - Ana plays Discipline targeting scout
expect:
  scout: {at: base, might: -1}
---
id: units-arrive-exhausted
rule: 143.4
title: A unit arrives exhausted and so cannot move at once
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - illegal: Ana moves Shipyard Skulker to left
expect:
  Shipyard Skulker: {at: base, exhausted: true}
---
id: no-standard-move-onto-a-chain
rule: 144.1.b
title: A unit cannot make a Standard Move while a spell waits
players:
  Ana: {base: [{might: 3, id: scout}]}
  Bo: {}
steps:
  - Ana plays Discipline targeting scout
  - illegal: now Ana moves scout to left
    rule: 144.1.b
expect:
  scout: {at: base, might: 5}
---
id: no-standard-move-in-a-showdown
rule: 144.1.c
title: Reinforcements cannot walk in during a showdown
players:
  Ana:
    base: [{might: 2, id: scout}, {might: 3, id: ally}]
  Bo: {}
steps:
  - Ana moves scout to left
  - illegal: Ana moves ally to left
    rule: 144
expect:
  ally: {at: base, exhausted: false}
---
id: group-move-from-different-origins
rule: 144.3.b
title: Units from two battlefields can go home in one move
players:
  Ana:
    at: {left: [{might: 2, id: scout}], right: [{might: 3, id: ally}]}
  Bo: {}
steps:
  - Ana moves scout and ally to base
expect:
  scout: {at: base, exhausted: true}
  ally: {at: base, exhausted: true}
---
id: no-walking-between-battlefields
rule: 144.4
title: A plain unit cannot walk from one battlefield to another
players:
  Ana:
    at: {left: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - illegal: Ana moves scout to right
    rule: 144
expect:
  scout: {at: left, exhausted: false}
---
id: unit-ability-waits-out-the-showdown
rule: 145.2
title: A unit's plain ability is unavailable during a showdown
players:
  Ana:
    base: [Arena Kingpin, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - illegal: Ana activates Arena Kingpin targeting scout
  - settle
  - Ana activates Arena Kingpin targeting scout
expect:
  scout: {might: 5}
---
id: gear-arrives-ready-in-base
rule: 149.1
title: Gear goes to base and is usable straight away
players:
  Ana:
    at: {left: [{might: 3, id: holder}]}
    hand: [Orb of Regret]
  Bo: {}
steps:
  - illegal: Ana plays Orb of Regret to left
  - Ana plays Orb of Regret
  - Ana activates Orb of Regret targeting holder
expect:
  Orb of Regret: {at: base, exhausted: true}
  holder: {might: 2}
---
id: gear-reaches-battlefields-by-special-means
rule: 152.2
title: Equipment rides along and a gear that is a unit walks
players:
  Ana:
    base: [{might: 3, id: knight, equipment: [Long Sword]}, Patched Porobot, Orb of Regret]
  Bo: {}
steps:
  - illegal: Ana moves Orb of Regret to left
  - Ana moves knight and Patched Porobot to left
expect:
  Long Sword: {at: left}
  Patched Porobot: {at: left}
---
id: facedown-gear-enters-at-its-battlefield
rule: 152.2
title: Edge of Night enters where it was hidden and is attached there
players:
  Ana:
    hidden: {left: Edge of Night}
    at: {left: [{might: 3, id: holder}]}
  Bo: {}
steps:
  - Ana plays Edge of Night from hidden
expect:
  Edge of Night: {at: left, attached_to: holder}
  holder: {might: 5}
---
id: plain-spell-needs-a-quiet-own-turn
rule: 155
title: A spell without a timing keyword cannot be played in a showdown
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - illegal: Ana plays Vengeance targeting guard
expect:
  guard: {at: left}
  raider: {at: trash}
---
id: later-instead-rewrites-the-spell
rule: 158.2
title: With Legion the Guillotine kills now and sets no trap for later
players:
  Ana:
    cards_played: 1
  Bo:
    base: [Zhonya's Hourglass]
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Noxian Guillotine targeting giant
  - Ana plays Falling Star targeting giant and giant
expect:
  Zhonya's Hourglass: {at: trash}
  giant: {at: base, damage: 6}
---
id: triggers-wait-for-the-whole-spell
rule: 158.3
title: A Deathknell waits until the spell has finished
players:
  Ana: {}
  Bo:
    at: {left: [Watchful Sentry]}
steps:
  - Ana plays Hidden Blade targeting Watchful Sentry
  - resolve
  - check:
      Bo: {drew: 2}
      game: {chain: [Watchful Sentry]}
expect:
  Bo: {drew: 3}
---
id: recycled-rune-returns-to-the-rune-deck
rule: 161.2.b
title: A recycled rune can be channeled again
players:
  Ana:
    runes: {Fury: 12}
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Seal of Rage
  - check:
      Ana: {runes: 11, deck: 30}
  - Ana plays Mobilize
expect:
  Ana: {runes: 12, channeled: 1, drew: 0}
---
id: one-rune-gives-energy-and-power
rule: 164.2
title: One rune can be exhausted for Energy and then recycled for Power
players:
  Ana:
    runes: {Fury: 1}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {at: trash}
  Ana: {runes: 0, paid: {energy: 1, power: 1}}
---
id: pool-is-lost-at-end-of-turn
rule: 167
title: Unspent Energy does not carry into the next turn
players:
  Ana:
    exhausted_runes: {Mind: 1}
    pool: {energy: 2}
    base: [{might: 3, id: guard}]
  Bo:
    base: [{might: 2, id: scout}]
steps:
  - Ana ends the turn
  - Bo moves scout to left
  - illegal: Ana plays Discipline targeting guard
expect:
  guard: {might: 3}
---
id: occupied-battlefield-is-not-open
rule: 170.11.c
title: An occupied battlefield is not an open one
players:
  Ana:
    hand: [Sneaky Deckhand]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Sneaky Deckhand to left
  - Ana plays Sneaky Deckhand to right
expect:
  Sneaky Deckhand: {at: right}
---
id: legend-has-an-activated-ability
rule: 174.8
title: A legend's ability is used like a permanent's
players:
  Ana:
    legend: Blind Monk
    base: [{might: 2, id: scout}, {might: 3, id: ally}]
  Bo: {}
steps:
  - Ana activates legend targeting scout
  - illegal: Ana activates legend targeting ally
expect:
  scout: {buffed: true}
  Blind Monk: {exhausted: true}
---
id: unit-gear-follows-the-unit-rules
rule: 178.1.a.1
title: A unit gear enters exhausted and stays at a battlefield
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Patched Porobot to left
expect:
  Patched Porobot: {at: left, exhausted: true, types: [Unit, Gear]}
---
id: either-sweep-kills-a-unit-gear
rule: 178.3
title: Both the gear sweep and the unit sweep kill a unit gear
players:
  Ana: {}
  Bo:
    base: [{card: Patched Porobot, id: robot}, {might: 3, id: guard}]
steps:
  - Ana plays Thermo Beam
  - resolve
  - check:
      robot: {at: trash}
      guard: {at: base}
  - Ana plays Patched Porobot
  - Ana plays The Ruination
expect:
  Ana: {controls: {Patched Porobot: 0}}
  guard: {at: trash}
---
id: either-removal-targets-a-unit-gear
rule: 178.3
title: A unit gear can be chosen as a unit or as a gear
players:
  Ana: {}
  Bo:
    base: [{card: Patched Porobot, id: robot}, {card: Patched Porobot, id: spare}]
steps:
  - Ana plays Vengeance targeting robot
  - Ana plays Rocket Barrage targeting spare with mode 2
expect:
  robot: {at: trash}
  spare: {at: trash}
---
id: token-belongs-to-the-named-player
rule: 182
title: Walking Roost's Bird is the opponent's to control
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Walking Roost
expect:
  Bo: {controls: {Bird: 1}}
  Ana: {controls: {Bird: 0}}
---
id: token-is-owned-by-its-maker
rule: 183
title: Retreat on the Bird from Walking Roost gives the rune to Ana
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Walking Roost
  - Ana moves scout to left
  - Bo plays Retreat targeting Bird
expect:
  Bird: {at: gone}
  Ana: {channeled: 1}
  Bo: {channeled: 0}
---
id: effect-may-make-a-token-enter-ready
rule: 184.1
title: Sprite Call's token arrives ready
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Sprite Call
expect:
  Sprite: {at: base, exhausted: false, might: 3, has: [Temporary], tags: [Fae]}
---
id: token-is-not-a-second-card
rule: 185
title: Playing a token is not playing a second card
players:
  Ana:
    base: [{card: Darius Trifarian, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Faithful Manufactor
expect:
  Darius Trifarian: {exhausted: true, might: 5}
  Ana: {controls: {Recruit: 1}}
---
id: token-unit-is-a-unit
rule: 185.2.d
title: A token unit enters exhausted, moves, fights and dies like any other
players:
  Ana: {}
  Bo:
    at: {left: [{might: 1, id: squire}]}
steps:
  - Ana plays Faithful Manufactor
  - resolve
  - check:
      Recruit: {exhausted: true}
  - Ana plays Upstage Comedy targeting Recruit
  - Ana moves Recruit to left
expect:
  Recruit: {at: gone}
  squire: {at: trash}
---
id: token-costs-nothing
rule: 185.3.a.1
title: Killing a plain token gives Atakhan no discount
players:
  Ana:
    base: [Mech]
  Bo: {}
steps:
  - Ana plays Atakhan with the additional cost
expect:
  Ana: {paid: {energy: 10, power: 3}, controls: {Mech: 0}}
---
id: copy-gives-a-token-a-cost
rule: 185.3.a.2
title: Deceiver's Reflection takes on the cost of what it copies
players:
  Ana:
    legend: Deceiver
    base: [{card: Playful Phantom, id: original}]
    hand: [Cleave, Atakhan]
  Bo: {}
steps:
  - Ana moves original to left
  - settle
  - Ana plays Atakhan to base with the additional cost
choices:
  - Ana accepts Deceiver
  - Ana picks Cleave for Deceiver
expect:
  Ana: {paid: {energy: 5, power: 3}, controls: {Playful Phantom: 1}}
sometimes:
  - original: {at: left}
---
id: token-off-the-board-is-gone
rule: 186.1
title: A token sent to hand stops existing
players:
  Ana: {}
  Bo:
    at: {left: [Recruit]}
steps:
  - Ana plays Gust targeting Recruit
expect:
  Recruit: {at: gone}
  Bo: {hand: 0}
---
id: gold-pays-for-any-domain
rule: 187.5
title: Gold is killed for Power of any domain
players:
  Ana:
    runes: {Mind: 1}
    base: [Gold]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard using Gold
expect:
  Gold: {at: gone}
  guard: {at: trash}
---
id: baron-pit-is-reachable-from-anywhere
rule: 187.9
title: A unit without Ganking can walk from a battlefield to the Pit
players:
  Ana:
    at: {left: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana plays Baron Nashor to base
  - settle
  - Ana moves scout to Baron Pit
expect:
  scout: {at: Baron Pit, might: 4}
---
id: move-from-anywhere-needs-no-ganking
rule: 187.9
title: A unit without Ganking can move to the Baron Pit from a battlefield
battlefields: {left: Baron Pit}
players:
  Ana: {at: {right: [{might: 2, id: guard}]}}
  Bo: {}
steps:
  - Ana moves guard to left
expect:
  left: {controller: Ana}
never: [{cites: [810]}]
---
id: shadow-clone-feeds-on-the-trash
rule: 187.11
title: A Shadow Clone banishes a dead unit for Assault 4
players:
  Ana:
    base: [Shadow Clone]
    trash: [Shipyard Skulker]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Shadow Clone to left
choices:
  - Ana accepts Shadow Clone
expect:
  guard: {at: trash}
  Shipyard Skulker: {at: banishment}
  Shadow Clone: {at: left}
---
id: bombs-go-off-in-a-chain
rule: 187.12
title: One Bomb's death sets off the other
players:
  Ana:
    at: {left: [{card: Bomb, id: lit}, {card: Bomb, id: spare}]}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Brittle Steel targeting lit
expect:
  giant: {damage: 4}
  spare: {at: gone}
