id: passive-applies-while-its-source-is-there
rule: 364.1
title: Taric lends Shield only at his own battlefield
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [Taric Protector, {might: 3, id: ally}]}
  Bo: {}
expect:
  ally: {has: [Shield]}
  scout: {lacks: [Shield]}
---
id: passive-follows-the-game-state
rule: 364.1
title: Master Yi grows the moment the eighth rune arrives
players:
  Ana:
    runes: {Body: 7}
    base: [Master Yi Meditative]
  Bo: {}
steps:
  - check:
      Master Yi Meditative: {might: 4}
  - Ana plays Mobilize
expect:
  Master Yi Meditative: {might: 8}
---
id: while-condition-switches-off
rule: 364.3.a
title: Wielder of Water loses its bonus when a friend joins
players:
  Ana:
    base: [Wielder of Water, {might: 3, id: ally}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Wielder of Water to left
  - check:
      Wielder of Water: {might: 4}
  - Ana plays Ride the Wind targeting ally to left
  - resolve
  - stop
expect:
  Wielder of Water: {might: 2}
---
id: if-condition-is-checked-on-entry
rule: 364.3.a
title: Vayne enters ready only against a controlled battlefield
players:
  Ana:
    hand: [Vayne Hunter, Gust, Retreat]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Vayne Hunter
  - check:
      Vayne Hunter: {exhausted: false}
  - Ana plays Gust targeting guard
  - Ana plays Retreat targeting Vayne Hunter
  - Ana plays Vayne Hunter
expect:
  Vayne Hunter: {at: base, exhausted: true}
---
id: passive-is-silent-off-the-board
rule: 365.1
title: Annie adds no damage from the trash or the hand
players:
  Ana:
    trash: [{card: Annie Fiery, id: dead}]
    hand: [{card: Annie Fiery, id: spare}, Incinerate]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Incinerate targeting guard
expect:
  guard: {at: left, damage: 2}
---
id: play-restriction-works-in-any-zone
rule: 366.1
title: Ol' Poro cannot be played early, even out of the trash
turn_number: 2
players:
  Ana:
    base: [Endless Riches]
    trash: [Ol' Poro, Shipyard Skulker]
  Bo: {}
steps:
  - illegal: Ana plays Ol' Poro from trash
  - Ana plays Shipyard Skulker from trash
expect:
  Ol' Poro: {at: trash}
  Shipyard Skulker: {at: base}
---
id: passive-that-works-from-the-trash
rule: 366.1
title: Undying Legion returns from the trash once another card was played
players:
  Ana:
    trash: [Undying Legion]
  Bo: {}
steps:
  - illegal: Ana plays Undying Legion from trash
  - Ana plays Shipyard Skulker
  - Ana plays Undying Legion from trash
expect:
  Undying Legion: {at: base}
  Ana: {paid: {energy: 6, power: 1}}
---
id: hourglass-replaces-any-kind-of-death
rule: 369.1
title: The Hourglass steps in for a kill instruction as it does for damage
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass]
    at: {left: [{might: 3, id: guard, damage: 1}]}
steps:
  - Ana plays Vengeance targeting guard
expect:
  guard: {at: base, damage: 0, exhausted: true}
  Zhonya's Hourglass: {at: trash}
---
id: prevention-is-ordered-like-a-replacement
rule: 369.2
title: Prevention and doubling can be applied in either order
players:
  Ana: {}
  Bo:
    at: {left: [{might: 12, id: giant}]}
steps:
  - Ana plays Ki Barrier targeting giant
  - Ana plays Lotus Trap targeting giant
  - Ana plays Falling Comet targeting giant
sometimes:
  - giant: {damage: 0}
  - giant: {damage: 5}
---
id: entering-ready-is-not-being-readied
rule: 369.3
title: Master Yi enters ready without setting off Pirate's Haven
players:
  Ana:
    base: [Pirate's Haven]
  Bo: {}
steps:
  - Ana plays Master Yi Honed
expect:
  Master Yi Honed: {exhausted: false, might: 6}
---
id: baron-enters-at-the-pit
rule: 369.3
title: Baron Nashor is diverted from base to the Pit that he adds
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Baron Nashor to base
expect:
  Baron Nashor: {at: Baron Pit}
  Ana: {points: 1}
---
id: replaced-death-never-happened
rule: 370.1.a.1
title: A saved unit sets off no death trigger
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass, Vicious Snapjaws, {might: 3, id: guard}]
steps:
  - Ana plays Vengeance targeting guard
expect:
  guard: {at: base}
  Bo: {xp: 0}
---
id: one-action-kills-at-the-same-time
rule: 370.1.a.2
title: One kill instruction lets the Hourglass save either victim
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass]
    at: {left: [{might: 2, id: scout}, {might: 1, id: squire}]}
steps:
  - Ana plays Fox-Fire targeting scout and squire
sometimes:
  - scout: {at: base}
    squire: {at: trash}
  - squire: {at: base}
    scout: {at: trash}
---
id: two-actions-kill-one-after-the-other
rule: 370.1.a.2
title: With two kill instructions the Hourglass has to save the first victim
players:
  Ana:
    base: [Temporal Portal]
  Bo:
    base: [Zhonya's Hourglass, {might: 2, id: scout}, {might: 1, id: squire}]
steps:
  - Ana activates Temporal Portal
  - Ana plays Vengeance targeting scout then squire with Repeat
expect:
  scout: {at: base}
  squire: {at: trash}
---
id: as-adds-to-the-event
rule: 370.1.b.1
title: Undertitan is revealed and adds 2 Energy as well
players:
  Ana:
    runes: {Calm: 0}
    base: [Apprentice Smith]
    deck: [Undertitan]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana moves Apprentice Smith to left
  - Ana plays Legion Rearguard to base
expect:
  Ana: {revealed: [Undertitan]}
  Legion Rearguard: {at: base}
  Undertitan: {at: deck}
---
id: nocturne-acts-as-he-is-seen
rule: 370.1.c.1
title: Nocturne can be played for one Power when he is looked at
players:
  Ana:
    deck: [Nocturne Horrifying, Cleave, Gust]
  Bo: {}
steps:
  - Ana plays Stacked Deck
sometimes:
  - Nocturne Horrifying: {at: base}
    Ana: {paid: {energy: 1, power: 1}, hand: 1}
  - Nocturne Horrifying: {at: hand}
---
id: replacement-does-not-feed-itself
rule: 370.2
title: The Wyvern's extra rune does not earn another
players:
  Ana:
    runes: {Body: 2}
    base: [Seraphic Wyvern]
  Bo: {}
steps:
  - Ana plays Mobilize
expect:
  Ana: {channeled: 2, runes: 4}
---
id: soraka-saves-those-dying-with-her
rule: 370.4
title: Soraka saves a unit that dies at the same moment as she does
players:
  Ana: {}
  Bo:
    at: {left: [Soraka Wanderer, {might: 2, id: scout}]}
steps:
  - Ana plays The Ruination
expect:
  Soraka Wanderer: {at: trash}
  scout: {at: base, exhausted: true}
---
id: declined-replacement-stays-available
rule: 371.2.b
title: Zilean can skip one token, copy the next and no more
players:
  Ana:
    at: {left: [Zilean Time Mage]}
  Bo: {}
steps:
  - Ana plays Faithful Manufactor to base
  - Ana plays Royal Guard to base
  - Ana plays Industrious Mechsmith to base
choices:
  - Ana declines Zilean Time Mage
  - Ana accepts Zilean Time Mage
expect:
  Ana: {controls: {Recruit: 1, Sand Soldier: 2, Mech: 1}}
---
id: affected-controller-orders-replacements
rule: 372
title: The victim's controller puts the Hourglass ahead of Smite's banishment
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Smite targeting guard
choices:
  - Bo applies Zhonya's Hourglass first
expect:
  guard: {at: base}
  Zhonya's Hourglass: {at: trash}
---
id: one-hourglass-for-two-deaths
rule: 373
title: Bo picks which of two deaths in a cleanup the Hourglass replaces
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass]
    at: {left: [{might: 2, id: scout}, {might: 3, id: guard}]}
steps:
  - Ana plays Firestorm targeting left
choices:
  - Bo picks guard for Zhonya's Hourglass
expect:
  guard: {at: base}
  scout: {at: trash}
---
id: replacement-runs-before-the-other-death
rule: 373.1.a
title: The saved unit has gone home before the Poro dies, so the Poro dies alone
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass]
    at: {left: [Lonely Poro, {might: 3, id: guard}]}
steps:
  - Ana plays Firestorm targeting left
choices:
  - Bo picks guard for Zhonya's Hourglass
expect:
  guard: {at: base}
  Lonely Poro: {at: trash}
  Bo: {drew: 1}
---
id: soraka-saves-at-one-location-only
rule: 373.2
title: Soraka with Guardian Angel saves the Recruits beside her or those in base
players:
  Ana: {}
  Bo:
    base: [{card: Recruit, id: cedar}, {card: Recruit, id: elm}]
    at: {left: [{card: Soraka Wanderer, equipment: [Guardian Angel]}, {card: Recruit, id: ash}, {card: Recruit, id: birch}]}
steps:
  - Ana plays The Ruination
expect:
  Soraka Wanderer: {at: base}
  Bo: {controls: {Recruit: 2}}
sometimes:
  - ash: {at: base}
    birch: {at: base}
    cedar: {at: gone}
    elm: {at: gone}
  - ash: {at: gone}
    birch: {at: gone}
    cedar: {at: base}
    elm: {at: base}
---
id: replacement-inherits-the-entry-state
rule: 375
title: Zilean's extra Sprite is ready like the first
players:
  Ana:
    at: {left: [Zilean Time Mage]}
  Bo: {}
steps:
  - Ana plays Sprite Mother to base
choices:
  - Ana accepts Zilean Time Mage
expect:
  Ana: {controls: {Sprite: 2}}
  the new Sprite: {exhausted: false}
---
id: replacement-inherits-the-linked-follow-up
rule: 375
title: Both of Mirror Image's tokens become copies when Zilean doubles it
players:
  Ana:
    at: {left: [Zilean Time Mage]}
  Bo:
    base: [Playful Phantom]
steps:
  - Ana plays Mirror Image targeting Playful Phantom
choices:
  - Ana accepts Zilean Time Mage
expect:
  Ana: {controls: {Playful Phantom: 2, Reflection: 0}}
---
id: cost-then-effect
rule: 377.1
title: An activated ability is paid for first and resolves from the chain
players:
  Ana:
    at: {left: [Renata Glasc Mastermind]}
  Bo: {}
steps:
  - Ana activates Renata Glasc Mastermind ability 1
  - check:
      Ana: {paid: {energy: 1, power: 1}, drew: 0}
      game: {chain: [Renata Glasc Mastermind]}
  - Ana activates Renata Glasc Mastermind ability 1
expect:
  Ana: {drew: 2}
---
id: triggers-cannot-be-activated
rule: 377.1
title: A triggered ability cannot be activated
players:
  Ana: {base: [Stellacorn Herder]}
  Bo: {}
steps:
  - illegal: Ana activates Stellacorn Herder
    rule: 377.1
expect:
  Ana: {drew: 0}
---
id: using-an-ability-counts-on-resolution
rule: 377.2.a
title: Prize of Progress triggers only after the gear's ability has resolved
players:
  Ana:
    base: [Prize of Progress, Heart of Dark Ice, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana activates Heart of Dark Ice targeting scout
  - check:
      game: {chain: [Heart of Dark Ice]}
expect:
  Prize of Progress: {might: 4}
---
id: use-condition-must-hold
rule: 377.2.b
title: Ultrasoft Poro's ability works only at a battlefield
players:
  Ana:
    base: [{card: Ultrasoft Poro, id: homebody}]
    at: {left: [{card: Ultrasoft Poro, id: rover}]}
  Bo: {}
steps:
  - illegal: Ana activates homebody
  - Ana activates rover
expect:
  Ana: {controls: {Bird: 2}}
  homebody: {exhausted: false}
---
id: no-activating-enemy-gear
rule: 378
title: Ana cannot use Bo's Iron Ballista
players:
  Ana: {}
  Bo: {base: [Iron Ballista], at: {left: [{might: 2, id: guard}]}}
steps:
  - illegal: Ana activates Iron Ballista targeting guard
    rule: 378
expect:
  guard: {damage: 0}
---
id: anyone-may-use-the-black-market
rule: 378.2
title: The turn player uses Black Market without controlling it
battlefields: {left: Black Market}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana activates Black Market
  - illegal: Ana activates Black Market
expect:
  Ana: {drew: 1, paid: {energy: 0, power: 2}}
  Bo: {drew: 0}
---
id: no-activating-from-the-trash
rule: 380
title: Iron Ballista does nothing from the trash
players:
  Ana: {trash: [Iron Ballista]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - illegal: Ana activates Iron Ballista targeting guard
    rule: 380
expect:
  guard: {damage: 0}
---
id: plain-ability-is-no-response
rule: 381
title: A plain activated ability cannot answer a spell
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    base: [Orb of Regret]
steps:
  - Ana plays Cleave targeting scout
  - illegal: Bo responds by activating Orb of Regret targeting scout
expect:
  scout: {might: 2}
---
id: shared-ability-needs-your-own-turn
rule: 381.3
title: Each player can use Black Market only on their own turn, teammates included
mode: 2v2
battlefields: {left: Black Market}
players: {Ana: {}, Bo: {}, Cy: {}, Di: {}}
steps:
  - illegal: Cy activates Black Market
    rule: 381.3
  - Ana activates Black Market
expect:
  Ana: {drew: 1}
  Cy: {drew: 0}
---
id: when-trigger-with-a-cost
rule: 383.1
title: Monastery of Hirana trades a buff for a card on a conquest
battlefields: {left: Monastery of Hirana}
players:
  Ana:
    base: [{might: 2, id: scout, buffed: true}]
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana accepts Monastery of Hirana
expect:
  scout: {buffed: false}
  Ana: {drew: 1}
---
id: at-trigger-fires-on-time
rule: 383.1
title: Dark Child readies runes as the turn ends
players:
  Ana:
    legend: Dark Child
    exhausted_runes: {Fury: 3}
  Bo: {}
steps:
  - Ana ends the turn
choices:
  - Ana targets a Fury rune and a Fury rune with Dark Child
expect:
  Ana: {ready_runes: 2}
---
id: first-time-trigger-fires-once
rule: 383.1
title: Miss Fortune's second move of the turn triggers nothing
players:
  Ana:
    base: [{card: Miss Fortune Captain, moved: 1}, {might: 2, id: scout, exhausted: true}]
  Bo: {}
steps:
  - Ana moves Miss Fortune Captain to left
expect:
  scout: {exhausted: true}
---
id: simultaneous-firsts-trigger-once
rule: 383.1.b
title: Two deaths at once give the Wraith one card
players:
  Ana: {}
  Bo:
    base: [Wraith of Echoes]
    at: {left: [{might: 2, id: scout}, {might: 3, id: guard}]}
steps:
  - Ana plays Firestorm targeting left
expect:
  Bo: {drew: 1}
---
id: condition-is-not-checked-again
rule: 383.2.a.1
title: Sona's trigger resolves after she is gone
players:
  Ana:
    exhausted_runes: {Calm: 1}
    at: {left: [Sona Harmonious]}
  Bo: {}
steps:
  - Ana ends the turn
  - Bo responds with Stupefy targeting Sona Harmonious
  - resolve
  - Bo responds with Gust targeting Sona Harmonious
choices:
  - Ana targets a Calm rune with Sona Harmonious
expect:
  Sona Harmonious: {at: hand}
  Ana: {ready_runes: 1}
---
id: unmet-condition-stops-the-trigger
rule: 383.2.a.1
title: Sona in base does not trigger at all
players:
  Ana:
    base: [Sona Harmonious]
    exhausted_runes: {Calm: 1}
  Bo: {}
steps:
  - Ana ends the turn
  - stop
expect:
  game: {turn: Bo, chain: []}
  Ana: {ready_runes: 0}
---
id: trailing-if-is-checked-on-resolution
rule: 383.2.a.1
title: Loose Cannon triggers on a full hand and draws if it has shrunk
phase: start
players:
  Ana:
    legend: Loose Cannon
    hand: [En Garde, Cleave]
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - check:
      game: {chain: [Loose Cannon]}
  - Ana responds with En Garde targeting scout
expect:
  Ana: {drew: 2}
---
id: phoenix-sees-its-own-death
rule: 383.2.c.1
title: Immortal Phoenix returns from the very spell that killed it
players:
  Ana:
    base: [Immortal Phoenix]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Immortal Phoenix
choices:
  - Ana accepts Immortal Phoenix
expect:
  Immortal Phoenix: {at: base, exhausted: true}
  Ana: {paid: {energy: 5, power: 3}}
---
id: viktor-misses-deaths-beside-his-own
rule: 383.2.c.2
title: Viktor makes no Recruit for a unit that dies with him
players:
  Ana: {}
  Bo:
    at: {left: [Viktor Leader, {might: 3, id: guard}]}
steps:
  - Ana plays Unchecked Power
expect:
  Viktor Leader: {at: trash}
  Bo: {controls: {Recruit: 0}}
---
id: leave-trigger-fires-on-the-way-out
rule: 383.2.c.3
title: Treasure Trove triggers although it ends up in a hand
players:
  Ana: {}
  Bo:
    base: [Treasure Trove]
steps:
  - Ana plays Factory Recall targeting Treasure Trove
expect:
  Treasure Trove: {at: hand}
  Bo: {drew: 1, channeled: 1}
---
id: replaced-death-gives-no-deathknell
rule: 383.2.c.3.a
title: A recalled Sentry draws nothing
players:
  Ana: {}
  Bo:
    base: [Watchful Sentry]
steps:
  - Ana plays Vengeance targeting Watchful Sentry
  - Bo responds with Tactical Retreat targeting Watchful Sentry
expect:
  Watchful Sentry: {at: base}
  Bo: {drew: 0}
---
id: banished-instead-still-leaves
rule: 383.2.c.3.a
title: Treasure Trove triggers when its death becomes a banishment
players:
  Ana:
    base: [Endless Riches, Treasure Trove]
  Bo: {}
steps:
  - Ana activates Treasure Trove
expect:
  Treasure Trove: {at: banishment}
  Ana: {drew: 1, channeled: 1}
---
id: leave-trigger-remembers-where-it-was
rule: 383.2.c.3.b
title: Kog'Maw's Deathknell hits the battlefield where he stood
players:
  Ana: {}
  Bo:
    at: {left: [Kog'Maw Caustic, {might: 5, id: brute}], right: [{might: 3, id: guard}]}
steps:
  - Ana plays Vengeance targeting Kog'Maw Caustic
expect:
  brute: {damage: 4}
  guard: {damage: 0}
---
id: opening-may-is-decided-at-once
rule: 383.3.a
title: A declined Tideturner trigger never waits on the chain
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Tideturner to base
  - stop
choices:
  - Ana declines Tideturner
expect:
  game: {chain: [], state: neutral open}
  holder: {at: left}
---
id: optional-trigger-needs-its-cost
rule: 383.3.a
title: A player cannot opt into a trigger that they can't pay for
players:
  Ana: {runes: {}, base: [Sinister Poro]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - illegal: Ana moves Sinister Poro to left
    rule: [383.3.a, 383.3.b.1]
choices:
  - Ana accepts Sinister Poro
expect:
  guard: {at: left}
---
id: later-may-is-decided-on-resolution
rule: 383.3.a.3
title: Ornn's trigger goes on the chain whatever Ana means to do
players:
  Ana:
    deck: [Long Sword, Cleave, Gust, Charm, Flash]
  Bo: {}
steps:
  - Ana plays Ornn Blacksmith
  - check:
      game: {chain: [Ornn Blacksmith]}
expect:
  Ana: {deck_top: [Flash]}
sometimes:
  - Long Sword: {at: hand}
  - Long Sword: {at: deck}
---
id: opening-cost-is-the-triggers-base-cost
rule: 383.3.b
title: Ekko is recycled before his Deathknell can be answered
players:
  Ana: {}
  Bo:
    base: [Ekko Recurrent]
    exhausted_runes: {Mind: 3}
steps:
  - Ana plays Vengeance targeting Ekko Recurrent
  - resolve
  - check:
      Ekko Recurrent: {at: deck}
      Bo: {ready_runes: 0}
choices:
  - Bo accepts Ekko Recurrent
expect:
  Bo: {ready_runes: 3}
---
id: later-cost-is-not-the-base-cost
rule: 383.3.b
title: Without XP the Investigator still gets to see the hand
players:
  Ana: {}
  Bo:
    hand: [Cleave]
steps:
  - Ana plays Insightful Investigator
expect:
  Bo: {revealed: [Cleave]}
  Cleave: {at: hand}
---
id: controller-orders-own-triggers
rule: 383.3.d
title: Ana picks which of her simultaneous triggers is on top
players:
  Ana:
    base: [Watchful Sentry, Soaring Scout]
  Bo: {}
steps:
  - Ana plays The Ruination
  - resolve
  - resolve
  - stop
choices:
  - Ana resolves Soaring Scout first
expect:
  Ana: {channeled: 1, drew: 0}
  game: {chain: [Watchful Sentry]}
---
id: once-each-turn-means-once
rule: 383.3.e.1
title: Pyke makes one Gold for two deaths in a turn
players:
  Ana:
    at: {right: [Pyke Returned]}
  Bo:
    at: {left: [{might: 2, id: scout}, {might: 3, id: guard}]}
steps:
  - Ana plays Incinerate targeting scout
  - Ana plays Hextech Ray targeting guard
expect:
  Ana: {controls: {Gold: 1}}
---
id: declined-trigger-stays-available
rule: 383.3.e.2.b
title: Seraphine can pass up her draw and take it later in the turn
players:
  Ana:
    base: [Seraphine Inspiring, {might: 1, id: ash}, {might: 1, id: birch}, {might: 1, id: cedar}, {might: 1, id: elm}, {might: 1, id: fir}, {might: 1, id: oak}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana moves ash, birch and cedar to left
  - Ana moves elm, fir and oak to left
choices:
  - Ana declines Seraphine Inspiring
  - Ana accepts Seraphine Inspiring
expect:
  Ana: {drew: 1}
---
id: targeting-trigger-sits-above-the-spell
rule: 383.4.b
title: Jae's draw resolves even though the spell is countered
players:
  Ana:
    base: [Jae Medarda]
  Bo: {}
steps:
  - Ana plays Cleave targeting Jae Medarda
  - check:
      game: {chain: [Cleave, Jae Medarda]}
  - Bo responds with Defy targeting Cleave
expect:
  Ana: {drew: 1}
  Jae Medarda: {lacks: [Assault]}
---
id: conquer-effect-needs-the-unit-there
rule: 383.4.c.2
title: Kai'Sa in base draws nothing for another unit's conquest
players:
  Ana:
    base: [Kai'Sa Survivor, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Ana: {points: 1, drew: 0}
---
id: hold-effect-without-the-point
rule: 383.4.d.2.c
title: A hold triggers its effects even when no point can be gained
phase: start
players:
  Ana:
    at: {left: [Dunebreaker]}
  Bo:
    at: {right: [Tianna Crownguard]}
expect:
  Ana: {points: 0, drew: 3}
---
id: attack-trigger-once-per-combat
rule: 383.4.e.2.a
title: Leaving and rejoining a combat does not attack a second time
players:
  Ana:
    base: [Crackshot Corsair, {might: 3, id: ally}]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana moves Crackshot Corsair and ally to left
  - Ana plays Flash targeting Crackshot Corsair
  - Ana plays Ride the Wind targeting Crackshot Corsair to left
  - resolve chain
  - stop
expect:
  Crackshot Corsair: {role: attacker}
  giant: {damage: 1}
---
id: defend-trigger-once-a-combat
rule: 383.4.f.2.a
title: A defender that leaves and comes back does not trigger again
players:
  Ana: {base: [{might: 9, id: giant}]}
  Bo: {at: {left: [Ahri Inquisitive]}}
steps:
  - Ana moves giant to left
  - Bo plays Flash targeting Ahri Inquisitive
  - Bo plays Ride the Wind targeting Ahri Inquisitive to left
  - resolve chain
  - check:
      Ahri Inquisitive: {role: defender}
expect:
  giant: {might: 7}
  cites: [383.4.f.2.a]
---
id: defend-condition-is-checked-once
rule: 383.4.f.2.b
title: Becoming alone later does not set off Mask of Foresight
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    base: [Mask of Foresight]
    at: {left: [{might: 3, id: guard}, {might: 2, id: scout}]}
steps:
  - Ana moves raider to left
  - Ana plays Incinerate targeting scout
  - resolve chain
  - stop
expect:
  scout: {at: trash}
  guard: {might: 3}
---
id: activated-conquer-effects-keep-other-conditions
rule: 383.4.g.1
title: Reckoner's Arena runs Kai'Sa's effect but not Swain's, whose condition fails
phase: start
battlefields: {left: Reckoner's Arena}
players:
  Ana:
    at: {left: [Kai'Sa Survivor, Swain Visionary]}
  Bo: {}
expect:
  Ana: {drew: 2, points: 1}
---
id: activating-is-not-conquering
rule: 383.4.g.2
title: Red Brambleback does not double effects that the Arena activates
phase: start
battlefields: {left: Reckoner's Arena}
players:
  Ana:
    at: {left: [Kai'Sa Survivor, Red Brambleback]}
  Bo: {}
expect:
  Ana: {drew: 2}
---
id: permanent-triggers-only-on-the-board
rule: 384.2
title: A Student in the trash ignores spells
players:
  Ana:
    trash: [Ravenbloom Student]
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Cleave targeting scout
  - resolve
  - stop
expect:
  game: {chain: [], state: neutral open}
---
id: trigger-that-works-from-the-trash
rule: 385.2
title: The Rocket triggers in the trash and not in banishment
players:
  Ana:
    base: [{might: 2, id: scout}]
    hand: [Cleave, Gust]
    trash: [{card: Super Mega Death Rocket!, id: spent}]
    banishment: [{card: Super Mega Death Rocket!, id: lost}]
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana picks Cleave for spent
expect:
  spent: {at: hand}
  lost: {at: banishment}
  Cleave: {at: trash}
  Gust: {at: hand}
---
id: once-each-turn-replacement-is-spent
rule: 386.1
title: Mordekaiser cheats death only once in a turn
players:
  Ana: {}
  Bo:
    base: [Mordekaiser Twice Slain, {might: 2, id: scout}, {might: 1, id: squire}]
steps:
  - Ana plays Vengeance targeting Mordekaiser Twice Slain
  - Ana plays Vengeance targeting Mordekaiser Twice Slain
choices:
  - Bo picks squire for Mordekaiser Twice Slain
expect:
  Mordekaiser Twice Slain: {at: trash}
  squire: {at: trash}
  scout: {at: base}
---
id: once-each-turn-use-can-be-saved
rule: 386.2.b
title: Declining on the first token leaves Zilean free for the second
players:
  Ana:
    at: {left: [Zilean Time Mage]}
  Bo: {}
steps:
  - Ana plays Faithful Manufactor to base
  - Ana plays Royal Guard to base
sometimes:
  - Ana: {controls: {Recruit: 1, Sand Soldier: 2}}
  - Ana: {controls: {Recruit: 2, Sand Soldier: 1}}
never:
  - Ana: {controls: {Recruit: 2, Sand Soldier: 2}}
---
id: declined-discount-is-kept
rule: 386.3.a
title: Orianna's discount can be saved for a later gear
players:
  Ana: {at: {left: [Orianna Mechanical Marvel]}}
  Bo: {}
steps:
  - Ana plays Iron Ballista
  - Ana plays Sun Disc
choices:
  - Ana declines Orianna Mechanical Marvel
  - Ana accepts Orianna Mechanical Marvel after step 2
expect:
  Ana: {paid: {energy: 4, power: 0}}
---
id: reflexive-may-replays-the-spell
rule: 388.4
title: Death from Below comes back for one Power after a small kill
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 5, id: brute}]}
steps:
  - Ana plays Death from Below targeting guard
choices:
  - Ana accepts Death from Below
expect:
  guard: {at: trash}
  brute: {at: trash}
  Ana: {paid: {energy: 4, power: 2}}
---
id: declined-reflexive-trigger-leaves-the-chain
rule: 388.4
title: Declining Death from Below's replay empties the chain
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 5, id: brute}]}
steps:
  - Ana plays Death from Below targeting guard
  - resolve
  - stop
choices:
  - Ana declines Death from Below
expect:
  game: {chain: []}
  brute: {at: left}
---
id: reflexive-trigger-uses-the-chain
rule: 389.1
title: Disintegrate's draw waits on the chain after the kill
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Disintegrate targeting guard
  - resolve
  - check:
      guard: {at: trash}
      Ana: {drew: 0}
      game: {state: neutral closed}
expect:
  Ana: {drew: 1}
---
id: then-recycle-catches-a-counter
rule: 391.3.a
title: A spell that Fizz replays is recycled even when countered
players:
  Ana:
    trash: [Cleave]
  Bo: {}
steps:
  - Ana plays Fizz Trickster
  - resolve
  - Bo responds with Defy targeting Cleave
choices:
  - Ana accepts Fizz Trickster
expect:
  Cleave: {at: deck}
  Fizz Trickster: {lacks: [Assault]}
---
id: delayed-passive-covers-one-spell
rule: 392
title: Ravenborn Tome boosts the next spell and no later one
players:
  Ana:
    base: [Ravenborn Tome]
  Bo:
    at: {left: [{might: 9, id: giant}, {might: 5, id: brute}]}
steps:
  - Ana activates Ravenborn Tome
  - Ana plays Incinerate targeting giant
  - Ana plays Incinerate targeting brute
expect:
  giant: {damage: 3}
  brute: {damage: 2}
---
id: delayed-trigger-waits-for-damage
rule: 392
title: The Guillotine falls at the next scratch
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Noxian Guillotine targeting giant
  - resolve
  - check:
      giant: {at: left}
  - Ana plays Flurry of Blades
expect:
  giant: {at: trash}
---
id: delayed-ability-outlives-its-source
rule: 393
title: The Tome's bonus survives the Tome
players:
  Ana:
    base: [Ravenborn Tome, Pack of Wonders]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana activates Ravenborn Tome
  - Ana activates Pack of Wonders targeting Ravenborn Tome
  - Ana plays Incinerate targeting giant
expect:
  Ravenborn Tome: {at: hand}
  giant: {damage: 3}
---
id: granted-deathknell-is-linked-to-the-drive
rule: 396
title: The Zero Drive replays the wearer that its Deathknell banished
players:
  Ana:
    base: [{card: Shipyard Skulker, equipment: [The Zero Drive]}]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Shipyard Skulker
  - resolve chain
  - check:
      Shipyard Skulker: {at: banishment}
  - Ana activates The Zero Drive ability 2
expect:
  Shipyard Skulker: {at: base}
  The Zero Drive: {at: banishment}
---
id: linked-ability-ignores-other-banishments
rule: 398
title: The Zero Drive leaves alone a unit that something else banished
players:
  Ana:
    base: [{card: The Zero Drive, banished_with: [Shipyard Skulker]}]
    banishment: [Playful Phantom]
  Bo: {}
steps:
  - Ana activates The Zero Drive ability 2
expect:
  Shipyard Skulker: {at: base}
  Playful Phantom: {at: banishment}
---
id: ability-without-a-target-cannot-be-used
rule: 403.3
title: Iron Ballista needs a unit at a battlefield
players:
  Ana:
    base: [Iron Ballista]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - illegal: Ana activates Iron Ballista
expect:
  Iron Ballista: {exhausted: false}
---
id: trigger-must-take-a-legal-target
rule: 403.4.b
title: A mandatory trigger has to choose Ana's own unit when no other is there
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Zaunite Bouncer to base
expect:
  holder: {at: hand}
---
id: trigger-pays-its-inner-cost-to-finalize
rule: 404.1.b.1
title: Draven's Power is paid before his trigger can be answered
players:
  Ana:
    base: [Draven Vanquisher]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Draven Vanquisher to left
  - check:
      Ana: {paid: {energy: 0, power: 1}}
      Draven Vanquisher: {might: 4}
  - resolve
  - stop
choices:
  - Ana accepts Draven Vanquisher
expect:
  Draven Vanquisher: {might: 6}
---
id: trigger-cost-may-be-refused
rule: 405.2
title: Refusing Deflect drops a mandatory trigger
players:
  Ana: {}
  Bo:
    base: [Pouty Poro]
steps:
  - Ana plays Harnessed Dragon
choices:
  - Ana declines Harnessed Dragon
expect:
  Pouty Poro: {at: base}
  Ana: {paid: {energy: 8, power: 2}}
---
id: ability-can-be-answered
rule: 407.4
title: An activated ability can be countered while it waits
players:
  Ana:
    base: [Iron Ballista]
  Bo:
    at: {left: [{might: 2, id: scout}]}
steps:
  - Ana activates Iron Ballista targeting scout
  - Bo responds with Not So Fast targeting Iron Ballista's ability
expect:
  scout: {at: left, damage: 0}
  Iron Ballista: {exhausted: true}
