id: simultaneous-triggers-follow-turn-order
rule: 303.2.a
title: The turn player's Deathknell goes on the chain first
turn: Bo
players:
  Ana:
    base: [Watchful Sentry]
  Bo:
    base: [Soaring Scout]
steps:
  - Bo plays The Ruination
  - resolve
  - stop
expect:
  game: {chain: [Soaring Scout, Watchful Sentry], priority: Ana}
---
id: chronobreak-replays-in-the-owners-order
rule: 303.2.a
title: Units that one effect replays go on the chain one by one, in their player's order
players:
  Ana: {base: [Magma Wurm, Pouty Poro]}
  Bo: {}
steps:
  - Ana plays Chronobreak
choices:
  - Ana picks 2 for Chronobreak
sometimes:
  - Pouty Poro: {exhausted: false}
  - Pouty Poro: {exhausted: true}
---
id: only-the-turn-player-ends-the-turn
rule: 304
title: Bo cannot end Ana's turn
players: {Ana: {}, Bo: {}}
steps:
  - illegal: Bo ends the turn
    rule: 304
expect:
  game: {turn: Ana}
---
id: phase-waits-for-the-chain
rule: 305
title: The Main Phase cannot end while a spell waits
players:
  Ana: {base: [{might: 3, id: scout}]}
  Bo: {}
steps:
  - Ana plays Discipline targeting scout
  - illegal: now Ana ends the turn
    rule: 305
expect:
  game: {turn: Ana}
  scout: {might: 5}
---
id: turn-passes-round-the-table
rule: 306
title: The turn goes to the next seat and comes round again
players:
  Ana: {}
  Bo: {}
  Cy: {}
steps:
  - Ana ends the turn
  - check:
      game: {turn: Bo}
  - Bo ends the turn
  - check:
      game: {turn: Cy}
  - Cy ends the turn
expect:
  game: {turn: Ana}
---
id: showdown-refuses-plain-cards
rule: 308.1.a
title: A unit cannot be played in a showdown
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - illegal: Ana plays Shipyard Skulker
expect:
  Shipyard Skulker: {at: hand}
---
id: chain-refuses-actions
rule: 309.1.a
title: An Action cannot be added to a chain
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Discipline targeting scout
  - illegal: Ana responds with Cleave targeting scout
expect:
  scout: {lacks: [Assault], might: 4}
---
id: the-four-states
rule: 310
title: A turn passes through all four states
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - check:
      game: {state: neutral open}
  - Ana plays Discipline targeting scout
  - check:
      game: {state: neutral closed}
  - Ana moves scout to left
  - check:
      game: {state: showdown open}
  - Ana plays Cleave targeting scout
  - check:
      game: {state: showdown closed}
expect:
  game: {state: neutral open}
---
id: passing-hands-priority-on
rule: 312.2.d
title: Priority travels round the table during a chain
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
  Cy: {}
steps:
  - Ana plays Cleave targeting scout
  - Ana passes
  - check:
      game: {priority: Bo}
  - Bo passes
  - stop
expect:
  game: {priority: Cy, chain: [Cleave]}
---
id: defender-waits-for-focus
rule: 313.1
title: The defender cannot play an Action before focus reaches them
players:
  Ana: {base: [{might: 3, id: raider}]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves raider to left
  - illegal: now Bo plays Hextech Ray targeting raider
    rule: 313.1
  - Ana passes
  - now Bo plays Hextech Ray targeting raider
expect:
  raider: {at: trash}
  guard: {at: left}
---
id: focus-does-not-unlock-plain-cards
rule: 313.1.a
title: Focus allows only Actions and Reactions
players:
  Ana:
    base: [{might: 2, id: scout}, Orb of Regret]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana moves scout to left
  - check:
      game: {focus: Ana}
  - illegal: Ana plays Charm targeting guard to right
  - illegal: Ana activates Orb of Regret targeting guard
expect:
  guard: {at: base, might: 3}
---
id: passing-priority-keeps-focus
rule: 313.3
title: Focus stays with the player who passed priority
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana plays Cleave targeting scout
  - Ana passes
  - stop
expect:
  game: {focus: Ana, priority: Bo}
---
id: awaken-readies-only-the-turn-player
rule: 315.1
title: Only the turn player's things wake up
phase: start
players:
  Ana:
    legend: {card: Blind Monk, exhausted: true}
    exhausted_runes: {Calm: 3}
    base: [{might: 2, id: scout, exhausted: true}, {card: Orb of Regret, exhausted: true}]
  Bo:
    base: [{might: 3, id: guard, exhausted: true}]
expect:
  scout: {exhausted: false}
  Orb of Regret: {exhausted: false}
  Blind Monk: {exhausted: false}
  guard: {exhausted: true}
  Ana: {ready_runes: 5}
---
id: beginning-effects-come-before-holding
rule: 315.2
title: A unit killed as the Beginning Phase starts cannot hold
phase: start
battlefields: {left: Frozen Fortress}
players:
  Ana:
    at: {left: [{might: 1, id: squire}], right: [{might: 2, id: holder}]}
  Bo: {}
expect:
  squire: {at: trash}
  Ana: {points: 1}
---
id: channel-phase-takes-what-is-left
rule: 315.3.b.1
title: With one rune left the Channel Phase yields one
phase: start
players:
  Ana:
    runes: {Fury: 11}
  Bo: {}
expect:
  Ana: {channeled: 1, runes: 12}
  Bo: {points: 0}
---
id: draw-phase-gives-one-card
rule: 315.4
title: The turn player alone draws one card
phase: start
players:
  Ana:
    deck: [Cleave, Gust]
  Bo: {}
expect:
  Cleave: {at: hand}
  Ana: {drew: 1, deck_top: [Gust]}
  Bo: {drew: 0}
---
id: pool-empties-as-main-phase-starts
rule: 316.3
title: Power added in the Beginning Phase is gone by the Main Phase
phase: start
battlefields: {left: Grove of the God-Willow}
players:
  Ana:
    runes: {Mind: 12}
    base: [Seal of Rage]
    at: {left: [{might: 4, id: holder}]}
  Bo: {}
steps:
  - Ana responds by activating Seal of Rage
  - settle
  - illegal: Ana plays Hextech Ray targeting holder
expect:
  holder: {damage: 0}
  Seal of Rage: {exhausted: true}
---
id: only-the-turn-player-acts-in-neutral
rule: 316.5.b
title: Even a Reaction cannot be played into the opponent's quiet Main Phase
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - illegal: Bo plays Discipline targeting guard
expect:
  guard: {might: 3}
---
id: empty-battlefield-gives-no-combat
rule: 316.8.b.1
title: Walking onto an empty battlefield starts a showdown with no attacker
players:
  Ana:
    base: [Daring Poro]
  Bo: {}
steps:
  - Ana moves Daring Poro to left
  - stop
expect:
  game: {state: showdown open, combat: false}
  Daring Poro: {role: none, might: 2}
---
id: end-of-turn-triggers-see-this-turn-effects
rule: 317.1
title: Bonuses and damage are still there during the Ending Step
players:
  Ana:
    exhausted_runes: {Calm: 1}
    at: {left: [{card: Sona Harmonious, this_turn: +2, damage: 1}]}
  Bo: {}
steps:
  - Ana ends the turn
  - stop
expect:
  game: {turn: Ana, chain: [Sona Harmonious]}
  Sona Harmonious: {might: 6, damage: 1}
---
id: healing-comes-before-expiry
rule: 317.2
title: A unit kept alive by a bonus heals before the bonus ends
players:
  Ana:
    base: [{might: 2, id: scout, this_turn: +3, damage: 4, stunned: true}]
  Bo: {}
steps:
  - Ana ends the turn
expect:
  scout: {at: base, might: 2, damage: 0, stunned: false}
---
id: expiration-step-repeats
rule: 317.2.f
title: A unit that becomes Mighty as a penalty expires starts a chain, and the step is repeated
players:
  Ana: {legend: Grand Duelist, base: [{might: 5, id: knight, this_turn: -1}]}
  Bo: {}
steps:
  - Ana ends the turn
  - check:
      game: {turn: Ana, chain: [Grand Duelist]}
  - Ana responds with Discipline targeting knight
choices:
  - Ana accepts Grand Duelist
expect:
  knight: {might: 5}
  game: {turn: Bo}
  cites: [317.2.f]
