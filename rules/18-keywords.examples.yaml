id: keyword-without-a-duration-stays
rule: 801.3.a.3
title: Temporary granted with no duration outlasts the turn, unlike Cleave's Assault
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Shadow's Call targeting scout
  - Ana plays Cleave targeting scout
  - Ana ends the turn
expect:
  scout: {has: [Temporary], lacks: [Assault]}
---
id: accelerate-needs-the-units-domain
rule: 805.1.b.1
title: Accelerate takes Power of the unit's own domain
players:
  Ana:
    runes: {Fury: 6}
  Bo: {}
steps:
  - illegal: Ana plays Mister Root with Accelerate
  - Ana plays Legion Rearguard with Accelerate
expect:
  Legion Rearguard: {exhausted: false}
  Ana: {paid: {energy: 3, power: 1}}
---
id: accelerate-is-not-readying
rule: 805.6.a
title: An accelerated unit does not set off Pirate's Haven
players:
  Ana:
    base: [Pirate's Haven]
  Bo: {}
steps:
  - Ana plays Legion Rearguard with Accelerate
expect:
  Legion Rearguard: {exhausted: false, might: 2}
---
id: action-in-an-opponents-showdown
rule: 806.1.b
title: An Action can be played in a showdown on the opponent's turn
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    hand: [Rune Prison]
steps:
  - illegal: Bo plays Rune Prison targeting scout
  - Ana moves scout to left
  - Bo plays Rune Prison targeting scout
expect:
  scout: {stunned: true}
---
id: timing-keyword-opens-no-location
rule: 806.3
title: Shen's timing does not let him enter at a battlefield that Ana is attacking
players:
  Ana:
    base: [{might: 3, id: raider}]
    hand: [Shen Kinkou]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - illegal: Ana plays Shen Kinkou to left
    rule: 355
  - Ana plays Shen Kinkou to base
  - stop
expect:
  Shen Kinkou: {at: base}
---
id: assault-only-when-attacking
rule: 807.1.c
title: Assault gives a defender nothing
players:
  Ana:
    base: [Laurent Duelist]
  Bo:
    at: {left: [Daring Poro]}
steps:
  - Ana moves Laurent Duelist to left
  - stop
expect:
  Laurent Duelist: {might: 5}
  Daring Poro: {might: 2}
---
id: assault-values-add-up
rule: 807.2
title: Cleave takes Petty Officer to Assault 4
players:
  Ana:
    base: [Petty Officer]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Cleave targeting Petty Officer
  - Ana moves Petty Officer to left
  - stop
expect:
  Petty Officer: {has: [Assault 4], might: 9}
---
id: saved-draven-gives-no-point
rule: 808.1.d.1
title: Draven saved by the Hourglass gives away no point
players:
  Ana:
    base: [{might: 9, id: giant}]
  Bo:
    base: [Zhonya's Hourglass]
    at: {left: [Draven Audacious]}
steps:
  - Ana moves giant to left
expect:
  Draven Audacious: {at: base}
  Ana: {points: 1}
---
id: deathknell-remembers-might
rule: 808.1.d.3
title: Unsung Hero was Mighty when it died, so it draws
players:
  Ana: {}
  Bo:
    base: [{card: Unsung Hero, this_turn: +3}]
steps:
  - Ana plays Vengeance targeting Unsung Hero
expect:
  Bo: {drew: 2}
---
id: each-deathknell-triggers
rule: 808.2
title: A printed and a granted Deathknell both trigger
players:
  Ana: {}
  Bo:
    base: [{card: Watchful Sentry, equipment: [Sacred Shears]}]
steps:
  - Ana plays Vengeance targeting Watchful Sentry
expect:
  Bo: {drew: 2}
---
id: deflect-is-owed-for-each-choice
rule: 809.1.c
title: Choosing a Deflect unit twice costs twice
players:
  Ana: {}
  Bo:
    base: [Navori Scout]
steps:
  - Ana plays Falling Star targeting Navori Scout and Navori Scout
expect:
  Navori Scout: {at: trash}
  Ana: {paid: {energy: 2, power: 4}}
---
id: deflect-takes-any-domain
rule: 809.1.c.1
title: A Mind rune pays Deflect for a Fury spell on an Order unit
players:
  Ana:
    runes: {Fury: 1, Mind: 1}
  Bo:
    at: {left: [Galio Indefatigable]}
steps:
  - Ana plays Hextech Ray targeting Galio Indefatigable
expect:
  Galio Indefatigable: {damage: 3}
  Ana: {runes: 0, paid: {energy: 1, power: 2}}
---
id: add-while-paying-deflect-for-a-trigger
rule: 809.1.d
title: A Seal can pay the Deflect that an attack trigger meets
players:
  Ana: {runes: {}, base: [Seal of Rage, Yasuo Remorseful]}
  Bo: {at: {left: [Pouty Poro]}}
steps:
  - Ana moves Yasuo Remorseful to left
  - resolve chain
  - stop
sometimes:
  - {Pouty Poro: {at: trash}, Seal of Rage: {exhausted: true}}
  - {Pouty Poro: {at: left}, Seal of Rage: {exhausted: false}}
---
id: deflect-values-add-up
rule: 809.2
title: Two sources of Deflect cost two Power, and the controller pays none
players:
  Ana: {}
  Bo:
    base: [{card: Pouty Poro, equipment: [Hexdrinker]}]
steps:
  - Ana plays Stupefy targeting Pouty Poro
  - Bo responds with Discipline targeting Pouty Poro
expect:
  Ana: {paid: {energy: 1, power: 2}}
  Bo: {paid: {energy: 2, power: 0}}
---
id: ganking-adds-a-route-not-a-move
rule: 810.1.c
title: Ganking crosses between battlefields and exhausts as usual
players:
  Ana:
    at: {left: [Laurent Bladekeeper]}
  Bo: {}
steps:
  - Ana moves Laurent Bladekeeper to right
  - settle
  - illegal: Ana moves Laurent Bladekeeper to left
expect:
  Laurent Bladekeeper: {at: right, exhausted: true}
---
id: hiding-needs-hidden
rule: 811.1
title: A card without Hidden cannot be hidden
players:
  Ana: {at: {left: [{might: 3, id: guard}]}}
  Bo: {}
steps:
  - illegal: Ana hides Gust at left
    rule: 811.1
expect:
  Gust: {at: hand}
---
id: hiding-is-not-playing
rule: 811.1.c.1
title: Hiding a card opens no chain and does not satisfy Legion
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Pakaa Cub at left
  - check:
      game: {state: neutral open}
  - Ana plays Noxus Hopeful to base
expect:
  Ana: {paid: {energy: 4, power: 1}}
---
id: hidden-unit-enters-where-it-lay
rule: 811.1.d.1
title: A facedown unit cannot be played to base
players:
  Ana:
    hidden: {left: Pakaa Cub}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - illegal: Ana plays Pakaa Cub from hidden to base
  - Ana plays Pakaa Cub from hidden
expect:
  Pakaa Cub: {at: left}
---
id: hidden-spell-aims-at-its-battlefield
rule: 811.1.d.2
title: A facedown Emperor's Divide moves only units at its own battlefield
players:
  Ana:
    hidden: {left: Emperor's Divide}
    at: {left: [{might: 2, id: holder}, {might: 3, id: ally}], right: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - illegal: Ana plays Emperor's Divide from hidden targeting scout
    rule: 811
  - Ana plays Emperor's Divide from hidden targeting ally
expect:
  ally: {at: base}
  scout: {at: right}
---
id: hidden-play-effect-aims-at-its-battlefield
rule: 811.1.d.3
title: A facedown Blastcone Fae cannot reach another battlefield
players:
  Ana:
    hidden: {left: Blastcone Fae}
    at: {left: [{might: 4, id: holder}]}
  Bo:
    at: {right: [{might: 5, id: brute}]}
steps:
  - Ana plays Blastcone Fae from hidden
expect:
  brute: {might: 5}
sometimes:
  - holder: {might: 2}
---
id: tideturner-has-to-look-elsewhere
rule: 811.1.d.3
title: Tideturner's target is free because it can never be at its own battlefield
players:
  Ana:
    base: [{might: 5, id: brute}]
    hidden: {left: Tideturner}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Tideturner from hidden
choices:
  - Ana targets brute with Tideturner
expect:
  brute: {at: left}
  Tideturner: {at: base}
---
id: play-effect-follows-the-unit
rule: 811.1.d.3
title: Sent elsewhere by Last Caress, the Fae aims where it lands
players:
  Ana:
    hidden: {left: Blastcone Fae}
    at: {left: [{might: 4, id: holder}]}
  Bo:
    at: {right: [{might: 5, id: brute}]}
steps:
  - Ana plays Last Caress
  - Ana plays Blastcone Fae from hidden to right
  - resolve chain
  - stop
expect:
  holder: {might: 4}
  Blastcone Fae: {at: right}
sometimes:
  - brute: {might: 3}
---
id: hidden-play-effect-stays-local
rule: 811.1.d.3
title: Blastcone Fae from facedown cannot weaken a unit elsewhere
players:
  Ana: {at: {left: [{might: 3, id: guard}]}, hidden: {left: Blastcone Fae}}
  Bo: {base: [{might: 4, id: brute}]}
steps:
  - illegal: Ana plays Blastcone Fae from hidden
    rule: 811.1.d.3
choices:
  - Ana targets brute with Blastcone Fae
expect:
  brute: {might: 4}
---
id: hidden-play-effect-needs-its-source
rule: 811.1.d.3.a
title: The Fae's effect misses once the Fae has left the board
players:
  Ana:
    base: [{might: 5, id: raider}]
  Bo:
    hidden: {left: Blastcone Fae}
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - Bo plays Blastcone Fae from hidden
  - Ana responds with Gust targeting Blastcone Fae
  - resolve chain
  - stop
choices:
  - Bo targets raider with Blastcone Fae
expect:
  raider: {might: 5}
---
id: each-target-is-limited-separately
rule: 811.1.d.4
title: Only the first target of a facedown Smoke and Mirrors is tied down
players:
  Ana:
    base: [{might: 5, id: brute}]
    hidden: {left: Smoke and Mirrors}
    at: {left: [Sprite], right: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - illegal: Ana plays Smoke and Mirrors from hidden targeting scout and brute
    rule: 811
  - Ana plays Smoke and Mirrors from hidden targeting Sprite and brute
expect:
  Sprite: {at: base}
  brute: {at: left}
---
id: hidden-spell-plays-its-unit-there
rule: 811.1.d.5
title: A facedown Sprite Call puts the Sprite at its battlefield
players:
  Ana:
    hidden: {left: Sprite Call}
    at: {left: [{might: 2, id: holder}], right: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana plays Sprite Call from hidden
expect:
  Sprite: {at: left}
---
id: hidden-spells-token-cannot-go-to-base
rule: 811.1.d.5
title: Sprite Call from facedown cannot put its Sprite in base
players:
  Ana: {at: {left: [{might: 3, id: guard}]}, hidden: {left: Sprite Call}}
  Bo: {}
steps:
  - Ana plays Sprite Call from hidden
  - Ana passes
  - illegal: Bo passes
    rule: 811.1.d.5
choices:
  - Ana picks base for Sprite Call
expect:
  Sprite: {at: left}
---
id: rest-of-a-hidden-spell-reaches-everywhere
rule: 811.2
title: A facedown Stand United also helps a buffed unit in base
players:
  Ana:
    base: [{might: 3, id: ally, buffed: true}]
    hidden: {left: Stand United}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Stand United from hidden targeting holder
expect:
  holder: {might: 4}
  ally: {might: 5}
---
id: facedown-card-has-reaction
rule: 811.6
title: Block answers a spell from facedown but not from hand
players:
  Ana: {}
  Bo:
    hidden: {left: {card: Block, id: buried}}
    hand: [{card: Block, id: spare}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Cleave targeting guard
  - illegal: Bo responds with spare targeting guard
  - Bo responds with buried from hidden targeting guard
expect:
  guard: {has: [Tank]}
---
id: one-card-satisfies-every-legion
rule: 812.2
title: One earlier card switches on two Legion abilities
players:
  Ana:
    legend: Hand of Noxus
    base: [Sun Disc]
  Bo: {}
steps:
  - illegal: Ana activates legend
  - Ana plays Seal of Rage
  - Ana activates legend
  - Ana activates Sun Disc
  - Ana plays Shipyard Skulker
expect:
  Hand of Noxus: {exhausted: true}
  Shipyard Skulker: {exhausted: false}
---
id: reaction-unit-joins-a-chain
rule: 813.1.c.1
title: Shen can be played in response, to a battlefield that Bo controls
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Shen Kinkou to left
  - check:
      Shen Kinkou: {at: left}
      game: {chain: [Hextech Ray]}
expect:
  guard: {at: trash}
  left: {controller: Bo}
---
id: conditional-reaction
rule: 813.4
title: Kai'Sa gives spells Reaction only while she is in a showdown
players:
  Ana:
    base: [Kai'Sa Rebel]
    hand: [Discipline, Vengeance]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Discipline targeting Kai'Sa Rebel
  - illegal: Ana responds with Vengeance targeting guard
  - Ana moves Kai'Sa Rebel to left
  - Ana plays Vengeance targeting guard
expect:
  guard: {at: trash}
---
id: shield-values-add-up
rule: 814.2
title: Block takes Stalwart Poro to Shield 4
players:
  Ana:
    base: [{might: 5, id: raider}]
  Bo:
    at: {left: [Stalwart Poro]}
steps:
  - Ana moves raider to left
  - Bo plays Block targeting Stalwart Poro
  - resolve
  - check:
      Stalwart Poro: {has: [Shield 4], might: 6}
expect:
  raider: {at: trash}
  Stalwart Poro: {at: left, might: 2}
---
id: tank-takes-the-damage-first
rule: 815.1.b
title: A big Tank keeps a small friend alive
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [Horns of the Dragon, {might: 1, id: squire}]}
steps:
  - Ana moves raider to left
expect:
  squire: {at: left}
  Horns of the Dragon: {at: left}
---
id: temporary-dies-before-scoring
rule: 816.1.b
title: A Sprite dies before it can hold, and only on its controller's turn
phase: start
players:
  Ana:
    at: {left: [{card: Sprite, id: mine}]}
  Bo:
    at: {right: [{card: Sprite, id: theirs}]}
expect:
  mine: {at: gone}
  theirs: {at: right}
  Ana: {points: 0}
---
id: temporary-triggers-once
rule: 816.2.a
title: Two instances of Temporary make one trigger, which the Hourglass outlasts
phase: start
players:
  Ana:
    base: [{card: Sprite, keywords: [Temporary]}, Zhonya's Hourglass]
  Bo: {}
expect:
  Sprite: {at: base}
  Zhonya's Hourglass: {at: trash}
---
id: each-vision-triggers
rule: 817.2
title: Two instances of Vision can recycle two cards
players:
  Ana:
    base: [Gemcraft Seer]
    deck: [Cleave, Gust, Charm]
  Bo: {}
steps:
  - Ana plays Mystic Poro
sometimes:
  - Ana: {deck_top: [Charm]}
  - Ana: {deck_top: [Gust]}
  - Ana: {deck_top: [Cleave]}
---
id: equip-targets-your-own-unit
rule: 818.1.b.1
title: Equip chooses a unit that its player controls
players:
  Ana:
    base: [Doran's Blade, Irelia Fervent]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - illegal: Ana equips Doran's Blade to guard
  - Ana equips Doran's Blade to Irelia Fervent
expect:
  Irelia Fervent: {might: 7}
  Ana: {paid: {energy: 0, power: 1}}
---
id: quick-draw-attaches-in-response
rule: 819.1.d
title: Long Sword answers a spell and attaches with no Equip cost
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Long Sword
expect:
  guard: {at: left, might: 5, damage: 3}
  Bo: {paid: {energy: 2, power: 1}}
---
id: repeat-is-paid-once
rule: 820.1.c.3
title: One Repeat cost can't be paid a second time
players:
  Ana:
    base: [{might: 2, id: pupil}]
  Bo: {}
steps:
  - illegal: Ana plays Feral Strength targeting pupil then pupil then pupil with Repeat and Repeat
    rule: 820.1.c.3
  - Ana plays Feral Strength targeting pupil then pupil with Repeat
expect:
  pupil: {might: 6}
---
id: repeat-runs-the-effect-again
rule: 820.1.d.1
title: A repeated Desert's Call makes two soldiers and is one spell
players:
  Ana:
    base: [Ravenbloom Student]
  Bo: {}
steps:
  - Ana plays Desert's Call with Repeat
expect:
  Ana: {controls: {Sand Soldier: 2}, paid: {energy: 4, power: 0}}
  Ravenbloom Student: {might: 3}
---
id: repeat-may-change-mode
rule: 820.2.a
title: Rocket Barrage can use a different mode the second time
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard}, Orb of Regret]
steps:
  - Ana plays Rocket Barrage targeting guard then Orb of Regret with Repeat, mode 1, mode 2
expect:
  guard: {at: trash}
  Orb of Regret: {at: trash}
---
id: repeat-resolves-in-the-stated-order
rule: 820.2.a
title: Two gear killed by Rocket Barrage die in the order of the targets
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass, Patched Porobot]
steps:
  - Ana plays Rocket Barrage targeting Zhonya's Hourglass then Patched Porobot with Repeat, mode 2, mode 2
expect:
  Zhonya's Hourglass: {at: trash}
  Patched Porobot: {at: trash}
---
id: weaponmaster-takes-attached-equipment
rule: 821.1.c
title: Weaponmaster can take Equipment from another unit, one Power cheaper
players:
  Ana:
    base: [{might: 3, id: knight, equipment: [Spinning Axe]}]
  Bo: {}
steps:
  - Ana plays Sentinel Adept
choices:
  - Ana targets Spinning Axe with Sentinel Adept
expect:
  Sentinel Adept: {might: 6}
  knight: {might: 3}
  Ana: {paid: {energy: 3, power: 0}}
---
id: add-while-paying-for-weaponmaster
rule: 821.1.c
title: Energy Conduit can pay what is left of an Equip cost for Weaponmaster
players:
  Ana: {runes: {Body: 3}, base: [Energy Conduit, Skyfall of Areion]}
  Bo: {}
steps:
  - Ana plays Lucian Merciless
sometimes:
  - {Skyfall of Areion: {attached_to: Lucian Merciless}, Energy Conduit: {exhausted: true}}
---
id: unpaid-weaponmaster-moves-nothing
rule: 821.1.c.5
title: Equipment stays where it is when Weaponmaster's cost is not paid
players:
  Ana: {runes: {Body: 3}, base: [{might: 3, id: squire, equipment: [Skyfall of Areion]}]}
  Bo: {}
steps:
  - Ana plays Lucian Merciless
choices:
  - Ana targets Skyfall of Areion with Lucian Merciless
expect:
  Skyfall of Areion: {attached_to: squire}
  cites: [821.1.c.5]
---
id: ambush-joins-your-own-units
rule: 822.1.b
title: An Ambush unit can join an attack but cannot slip into base
players:
  Ana:
    base: [{might: 2, id: raider}]
    hand: [Soulspinner]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - illegal: Ana plays Soulspinner to base
  - Ana plays Soulspinner to left
  - stop
expect:
  Soulspinner: {at: left, role: attacker}
---
id: rengar-ambushes-without-friends
rule: 822.1.d
title: Rengar may ambush a battlefield with only enemies on it
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Soulspinner to left
  - Ana plays Rengar Trophy Hunter to left
expect:
  guard: {at: trash}
  left: {controller: Ana}
---
id: hunt-on-conquer-and-hold
rule: 823.1.c.1
title: Hunt pays out on a conquest and again on a hold
players:
  Ana:
    base: [Voracious Gromp]
  Bo: {}
steps:
  - Ana moves Voracious Gromp to left
  - settle
  - check:
      Ana: {xp: 3}
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {xp: 6}
---
id: hunt-values-add-up
rule: 823.2
title: A Machete takes Hunt 3 to Hunt 4
players:
  Ana:
    base: [{card: Voracious Gromp, equipment: [Hunter's Machete]}]
  Bo: {}
steps:
  - Ana moves Voracious Gromp to left
expect:
  Voracious Gromp: {has: [Hunt 4]}
  Ana: {xp: 4}
---
id: level-trigger-needs-the-xp
rule: 824.1.c
title: Wuju Apprentice's play effect is inactive at 5 XP
players: {Ana: {xp: 5}, Bo: {}}
steps:
  - Ana plays Wuju Apprentice
expect:
  Ana: {drew: 0}
  cites: [824.1.c]
---
id: level-follows-the-controller
rule: 824.1.c.1
title: A stolen unit is judged by its new controller's XP
players:
  Ana: {}
  Bo:
    xp: 3
    at: {left: [Gustwalker]}
steps:
  - check:
      Gustwalker: {might: 4}
  - Ana plays Possession targeting Gustwalker
expect:
  Gustwalker: {might: 3, lacks: [Ganking]}
---
id: level-is-lost-with-the-xp
rule: 824.1.d
title: Spending XP switches a Level ability off
players:
  Ana:
    xp: 3
    base: [Gustwalker, Crowd Favorite]
  Bo: {}
steps:
  - Ana activates Crowd Favorite
  - stop
expect:
  Gustwalker: {might: 3, lacks: [Ganking]}
---
id: unique-does-nothing-in-play
rule: 825.4
title: Two copies of a Unique card can be on the board together
players:
  Ana: {}
  Bo:
    base: [Forgefire Cape]
steps:
  - Ana plays Forgefire Cape
expect:
  Ana: {controls: {Forgefire Cape: 1}}
  Bo: {controls: {Forgefire Cape: 1}}
---
id: backline-takes-the-damage-last
rule: 826.3
title: A Backline unit is out of reach until the others have lethal damage
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [Enthusiastic Promoter, {might: 5, id: brute}]}
steps:
  - Ana moves raider to left
expect:
  Enthusiastic Promoter: {at: left}
  brute: {at: left}
---
id: empower-only-once
rule: 827.1.c.1
title: An empowered unit cannot use Empower again
players:
  Ana:
    base: [Solari Sunhawk]
  Bo: {}
steps:
  - Ana empowers Solari Sunhawk
  - illegal: Ana empowers Solari Sunhawk
expect:
  Solari Sunhawk: {empowered: true}
  Ana: {paid: {energy: 2, power: 0}}
---
id: kayle-empowers-again
rule: 827.1.c.5
title: Kayle may use Empower while empowered, to no effect past three
players:
  Ana:
    base: [{card: Kayle Justified, empowered: 2}]
  Bo: {}
steps:
  - Ana empowers Kayle Justified
  - Ana empowers Kayle Justified
expect:
  Kayle Justified: {might: 9, has: [Deflect 3]}
  Ana: {paid: {energy: 6, power: 0}}
---
id: empowered-text-needs-the-status
rule: 828.1.c
title: Empowered abilities switch on with the status and last past the turn
players:
  Ana:
    base: [Kinkou Lifeblade]
  Bo: {}
steps:
  - check:
      Kinkou Lifeblade: {might: 4, lacks: [Ganking]}
  - Ana empowers Kinkou Lifeblade
  - Ana ends the turn
expect:
  Kinkou Lifeblade: {might: 5, has: [Ganking]}
---
id: flow-plays-from-the-trash-once
rule: 829.1.b
title: A Flow spell is replayed for its Flow cost and then banished
players:
  Ana:
    hand: [Iterative Design]
  Bo: {}
steps:
  - Ana plays Iterative Design
  - Ana plays Iterative Design from trash with Flow
expect:
  Iterative Design: {at: banishment}
  Ana: {controls: {Mech: 2}, paid: {energy: 6, power: 1}}
---
id: countered-flow-spell-is-banished
rule: 829.1.b.1
title: A countered Flow spell is banished too
players:
  Ana:
    trash: [Dredge Up]
  Bo: {}
steps:
  - Ana plays Dredge Up from trash with Flow
  - Bo responds with Defy targeting Dredge Up
expect:
  Dredge Up: {at: banishment}
  Ana: {drew: 0}
---
id: flow-keeps-the-spells-timing
rule: 829.1.b.2
title: Flow does not make a plain spell playable in a showdown
players:
  Ana:
    trash: [Dredge Up]
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - illegal: Ana plays Dredge Up from trash with Flow
expect:
  Dredge Up: {at: trash}
---
id: deploy-stays-until-an-opponent-holds
rule: 830.1.b
title: Deploy gear goes to any battlefield, stays there and dies to an enemy hold
players:
  Ana:
    hand: [Banner of Conquest]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Banner of Conquest to base
  - Ana plays Banner of Conquest to left
  - check:
      Banner of Conquest: {at: left}
      game: {state: neutral open}
      left: {controller: Bo}
  - Ana ends the turn
expect:
  Banner of Conquest: {at: trash}
  Bo: {points: 1}
---
id: disarm-weakens-on-attack-only
rule: 831.1.d
title: Disarm triggers for the attacker and not for the defender
players:
  Ana:
    base: [{card: Trinket Peddler, id: raider}]
  Bo:
    at: {left: [{card: Trinket Peddler, id: guard}]}
steps:
  - Ana moves raider to left
expect:
  guard: {at: trash}
  raider: {at: left, might: 3}
---
id: disarm-values-add-up
rule: 831.2
title: Two Clanging Sentries each have Disarm 2, as one trigger
players:
  Ana:
    base: [{card: Clanging Sentry, id: elder}, {card: Clanging Sentry, id: younger}]
  Bo:
    at: {left: [{might: 5, id: brute}]}
steps:
  - Ana moves elder to left
  - check:
      game: {chain: [elder]}
  - resolve
  - stop
expect:
  brute: {might: 3}
  younger: {has: [Disarm 2]}
---
id: shown-object-must-fit
rule: 832.1.b.1
title: Rousing Display needs a card that costs 7 or more
players:
  Ana:
    hand: [Rousing Display, Playful Phantom, Mountain Drake]
  Bo: {}
steps:
  - illegal: Ana plays Rousing Display showing off Playful Phantom
  - Ana plays Rousing Display showing off Mountain Drake
expect:
  Ana: {controls: {Recruit: 4}, revealed: [Mountain Drake]}
  Mountain Drake: {at: hand}
---
id: showing-off-is-optional
rule: 832.1.c.1
title: Without a Mech shown, the Construct enters exhausted
players:
  Ana:
    base: [Mech]
    hand: [{card: Incorrigible Construct, id: elder}, {card: Incorrigible Construct, id: younger}]
  Bo: {}
steps:
  - Ana plays elder
  - Ana plays younger showing off Mech
expect:
  elder: {exhausted: true}
  younger: {exhausted: false}
---
id: shown-object-may-leave-during-the-play
rule: 832.1.c.4
title: A Gold that was shown off can be spent on the same spell
players:
  Ana:
    runes: {Calm: 2}
    base: [Gold]
  Bo:
    base: [Pouty Poro]
steps:
  - Ana plays Battle Preparations targeting Pouty Poro, a Calm rune, a Calm rune showing off Gold using Gold
expect:
  Gold: {at: gone}
  Pouty Poro: {might: 4}
  Ana: {runes: 2, ready_runes: 2}
---
id: roar-reads-the-shown-unit
rule: 832.1.d
title: Primordial Roar uses the Might of a unit shown from hand
players:
  Ana:
    hand: [Primordial Roar, Playful Phantom]
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Primordial Roar targeting giant showing off Playful Phantom
expect:
  giant: {damage: 5}
---
id: shown-might-is-fixed
rule: 832.1.d.1
title: Shrinking the shown unit does not weaken Primordial Roar
players:
  Ana:
    base: [{might: 4, id: knight}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Primordial Roar targeting guard showing off knight
  - Bo responds with Frigid Touch targeting knight
expect:
  knight: {might: 2}
  guard: {at: trash}
