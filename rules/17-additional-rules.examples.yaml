id: only-your-own-buffs-can-be-spent
rule: 702.2.b.2
title: An enemy's buff cannot pay for Wallop
players:
  Ana:
    base: [{might: 2, id: scout, exhausted: true}]
  Bo:
    base: [{might: 3, id: guard, buffed: true}]
steps:
  - illegal: Ana plays Wallop targeting scout with the additional cost
expect:
  guard: {buffed: true}
---
id: one-buff-at-a-time
rule: 702.3
title: A second buff adds nothing
players:
  Ana:
    legend: Blind Monk
    base: [{might: 2, id: scout, buffed: true}]
  Bo: {}
steps:
  - Ana activates legend targeting scout
expect:
  scout: {buffs: 1, might: 3}
---
id: buff-outlasts-the-turn
rule: 703
title: A buff's Might stays when the turn ends
players:
  Ana:
    legend: Blind Monk
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana activates legend targeting scout
  - Ana ends the turn
expect:
  scout: {might: 3}
---
id: buff-is-lost-off-the-board
rule: 705
title: A bounced unit comes back without its buff
players:
  Ana:
    base: [{card: Shipyard Skulker, buffed: true}]
    hand: [Retreat]
  Bo: {}
steps:
  - Ana plays Retreat targeting Shipyard Skulker
  - Ana plays Shipyard Skulker
expect:
  Shipyard Skulker: {at: base, buffed: false, might: 3}
---
id: four-to-five-becomes-mighty
rule: 709
title: Going from 4 to 5 is becoming Mighty
players:
  Ana:
    legend: Grand Duelist
    base: [{might: 4, id: knight}]
  Bo: {}
steps:
  - Ana plays Combat Experience targeting knight
choices:
  - Ana accepts Grand Duelist
expect:
  Ana: {channeled: 1}
---
id: five-to-six-was-already-mighty
rule: 709
title: Going from 5 to 6 is not becoming Mighty
players:
  Ana:
    legend: Grand Duelist
    base: [{might: 5, id: brute}]
  Bo: {}
steps:
  - Ana plays Combat Experience targeting brute
expect:
  Ana: {channeled: 0}
  Grand Duelist: {exhausted: false}
---
id: mighty-follows-current-might
rule: 710
title: A unit is Mighty for as long as its bonus lasts
players:
  Ana:
    base: [{might: 3, id: guard}]
  Bo: {}
steps:
  - Ana plays Call to Glory targeting guard
  - Ana plays Show of Strength
  - resolve
  - check:
      Ana: {drew: 1}
  - Ana ends the turn
  - Bo ends the turn
  - illegal: Ana plays Sacrifice
expect:
  guard: {at: base, might: 3}
---
id: off-the-board-mighty-is-printed
rule: 711
title: A card in the deck is judged by its printed Might, not by bonuses on the board
players:
  Ana:
    legend: Wuju Master
    xp: 6
    base: [{card: Raving Witness, id: elder}, {card: Raving Witness, id: younger}]
    deck: [Vanguard Sergeant, Playful Phantom]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana moves elder to left
  - Ana moves younger to left
expect:
  Vanguard Sergeant: {at: deck}
  Playful Phantom: {at: hand}
---
id: bonus-damage-adds-up
rule: 714
title: Annie and Void Gate each add 1
battlefields: {left: Void Gate}
players:
  Ana:
    base: [Annie Fiery]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Hextech Ray targeting giant
expect:
  giant: {damage: 5}
---
id: bonus-goes-to-each-target
rule: 715.2
title: With Annie, Singularity deals 7 to both targets
players:
  Ana:
    base: [Annie Fiery]
  Bo:
    base: [{might: 9, id: giant}, {might: 8, id: brute}]
steps:
  - Ana plays Singularity targeting giant and brute
expect:
  giant: {damage: 7}
  brute: {damage: 7}
---
id: bonus-enlarges-a-split-once
rule: 715.3
title: With Annie, Volibear splits 6 among six units
players:
  Ana:
    base: [Annie Fiery, Volibear Furious]
  Bo:
    at: {left: [{might: 2, id: ash}, {might: 2, id: birch}, {might: 2, id: cedar}, {might: 2, id: elm}, {might: 2, id: fir}, {might: 2, id: oak}]}
steps:
  - Ana moves Volibear Furious to left
  - resolve
  - stop
choices:
  - Ana targets ash, birch, cedar, elm, fir and oak with Volibear Furious
expect:
  ash: {at: left, damage: 1}
  oak: {at: left, damage: 1}
---
id: no-damage-no-bonus
rule: 715.4
title: Teemo finds no Hidden card, so the Deathcrown adds nothing
players:
  Ana:
    base: [{might: 6, id: raider}]
  Bo:
    deck: [Cleave, Gust, Charm, Flash, Defy]
    at: {left: [{card: Teemo Strategist, equipment: [Rabadon's Deathcrown]}]}
steps:
  - Ana moves raider to left
  - resolve
  - stop
expect:
  raider: {damage: 0}
---
id: prevention-sees-the-bonus
rule: 715.4.a
title: At Void Gate, Hextech Ray gets 1 past a prevention of 3
battlefields: {left: Void Gate}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Ki Barrier targeting giant
  - Ana plays Hextech Ray targeting giant
  - resolve
  - check:
      giant: {damage: 0}
  - Ana plays Hextech Ray targeting giant
expect:
  giant: {damage: 1}
---
id: equipment-keeps-its-controller
rule: 718.5.f
title: Stealing the wearer does not steal the Equipment, which still works
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: knight, equipment: [Long Sword]}]}
steps:
  - Ana plays Possession targeting knight
expect:
  knight: {controller: Ana, might: 5}
  Long Sword: {controller: Bo, attached_to: knight}
---
id: equipment-turned-unit-detaches
rule: 718.6.a
title: Equipment falls off when it becomes a unit
phase: start
players:
  Ana:
    legend: Lady of Clockwork
    base: [{might: 3, id: knight, equipment: [B.F. Sword]}]
  Bo: {}
choices:
  - Ana targets B.F. Sword with Lady of Clockwork
expect:
  B.F. Sword: {attached_to: none, might: 4, types: [Unit, Gear]}
  knight: {might: 3}
---
id: wearers-status-does-not-spread
rule: 719.4.a
title: Stunning and exhausting a unit leaves its Equipment as it was
players:
  Ana:
    base: [{might: 3, id: knight, equipment: [Long Sword]}]
  Bo: {}
steps:
  - Ana plays Rune Prison targeting knight
  - Ana moves knight to left
expect:
  knight: {stunned: true, exhausted: true}
  Long Sword: {at: left, stunned: false, exhausted: false}
---
id: equipments-status-does-not-spread
rule: 719.4.a
title: Empowering Equipment does not empower its wearer
players:
  Ana:
    base: [Hextech Formula, {card: Punching Poro, equipment: [Long Sword]}]
  Bo: {}
steps:
  - Ana activates Hextech Formula targeting Long Sword
expect:
  Long Sword: {empowered: true}
  Punching Poro: {empowered: false, might: 4}
---
id: inactive-keyword-is-there-but-silent
rule: 722.2
title: An attached Spinning Axe has Temporary and does not die of it
phase: start
players:
  Ana:
    base: [{might: 3, id: knight, equipment: [Spinning Axe]}]
  Bo: {}
expect:
  Spinning Axe: {attached_to: knight, has: [Temporary]}
  knight: {might: 6}
---
id: loose-equipment-grants-nothing
rule: 724
title: An unattached Deathcrown adds no damage
players:
  Ana:
    base: [Rabadon's Deathcrown]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Hextech Ray targeting giant
expect:
  giant: {damage: 3}
---
id: attach-text-works-as-it-attaches
rule: 725.1
title: Shady Spectacles makes its copy although attaching silences its text
players:
  Ana:
    base: [Shady Spectacles, {might: 2, id: scout}, {card: Playful Phantom, id: original}]
  Bo: {}
steps:
  - Ana equips Shady Spectacles to scout
expect:
  scout: {name: Playful Phantom, might: 5}
---
id: dependent-discount-needs-its-condition
rule: 727.1
title: Noxus Hopeful is cheaper only after another card
players:
  Ana:
    hand: [{card: Noxus Hopeful, id: elder}, {card: Noxus Hopeful, id: younger}]
  Bo: {}
steps:
  - Ana plays elder
  - check:
      Ana: {paid: {energy: 4, power: 0}}
  - Ana plays younger
expect:
  Ana: {paid: {energy: 6, power: 0}}
---
id: legion-lasts-for-the-turn
rule: 727.1.a.1
title: Last turn's card does not satisfy Legion
players:
  Ana:
    cards_played: 1
  Bo: {}
steps:
  - Ana ends the turn
  - Bo ends the turn
  - Ana plays Noxus Hopeful
expect:
  Ana: {paid: {energy: 4, power: 0}}
---
id: dependent-ability-switches-on
rule: 727.1.b.2
title: Gustwalker gains Ganking at 3 XP
players:
  Ana:
    xp: 2
    at: {left: [Gustwalker]}
  Bo: {}
steps:
  - illegal: Ana moves Gustwalker to right
  - Ana plays Demacian Diplomat to base
  - Ana moves Gustwalker to right
expect:
  Gustwalker: {at: right, might: 4}
---
id: xp-is-spent-and-must-be-there
rule: 730.2
title: XP that has been spent cannot be spent again
players:
  Ana:
    xp: 3
    base: [Crowd Favorite]
  Bo: {}
steps:
  - Ana activates Crowd Favorite
  - illegal: Ana activates Crowd Favorite
expect:
  Ana: {xp: 1}
  Crowd Favorite: {buffed: true}
---
id: xp-is-not-shared
rule: 732
title: A teammate gets none of Ana's XP
mode: 2v2
players:
  Ana: {}
  Bo: {}
  Cy: {}
  Di: {}
steps:
  - Ana plays Demacian Diplomat
expect:
  Ana: {xp: 1}
  Cy: {xp: 0}
---
id: additional-turn-is-a-whole-turn
rule: 735
title: Time Warp's turn holds, channels and draws
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Time Warp
  - Ana ends the turn
expect:
  game: {turn: Ana}
  Ana: {points: 1, drew: 1}
  Time Warp: {at: banishment}
---
id: two-additional-turns-in-a-row
rule: 738
title: Two Time Warps give two more turns, and then Bo's comes
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Time Warp
  - Ana plays Time Warp
  - Ana ends the turn
  - check:
      game: {turn: Ana}
  - Ana ends the turn
  - check:
      game: {turn: Ana}
  - Ana ends the turn
expect:
  game: {turn: Bo}
---
id: newest-additional-turn-comes-first
rule: 738
title: Time Warps from Promising Future go to Bo, then Di, before the usual order resumes
mode: war
players:
  Ana:
    deck: [Shipyard Skulker]
  Bo:
    deck: [{card: Time Warp, id: early}]
  Cy:
    deck: [Playful Phantom]
  Di:
    deck: [{card: Time Warp, id: late}]
steps:
  - Ana plays Promising Future
  - Ana ends the turn
  - check:
      game: {turn: Bo}
  - Bo ends the turn
  - check:
      game: {turn: Di}
  - Di ends the turn
  - check:
      game: {turn: Bo}
  - Bo ends the turn
choices:
  - Ana picks Shipyard Skulker for Promising Future
  - Bo picks early for Promising Future
  - Cy picks Playful Phantom for Promising Future
  - Di picks late for Promising Future
expect:
  game: {turn: Cy}
---
id: alone-ignores-enemies
rule: 740.2.a
title: A unit among enemies is still alone
players:
  Ana:
    base: [Wielder of Water]
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 2, id: scout}]}
steps:
  - Ana moves Wielder of Water to left
  - stop
expect:
  Wielder of Water: {might: 4}
---
id: one-on-one-needs-both-alone
rule: 740.2.b
title: Fiora is not one on one against two defenders
players:
  Ana:
    base: [Fiora Peerless]
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 2, id: scout}]}
steps:
  - Ana moves Fiora Peerless to left
  - resolve chain
  - stop
expect:
  Fiora Peerless: {might: 3}
---
id: in-combat-means-at-the-fight
rule: 740.2.c
title: Cannon Barrage hits only the enemies in the combat
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}], right: [{might: 3, id: holder}]}
steps:
  - Ana moves raider to left
  - Ana plays Cannon Barrage
  - resolve
  - stop
expect:
  guard: {damage: 2}
  holder: {damage: 0}
  raider: {damage: 0}
---
id: tie-is-both-sides-surviving
rule: 740.3.a
title: Symbol of the Solari sends both sides home after a tie
players:
  Ana:
    base: [Symbol of the Solari, {might: 2, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard, stunned: true}]}
steps:
  - Ana moves raider to left
expect:
  raider: {at: base}
  guard: {at: base}
  left: {controller: none}
---
id: spending-a-counter-chooses-no-unit
rule: 742.1
title: Spending Jae's buff does not choose him
players:
  Ana:
    base: [{card: Jae Medarda, buffed: true}, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Call to Glory targeting scout with the additional cost
expect:
  Jae Medarda: {buffed: false}
  scout: {might: 5}
  Ana: {drew: 0, paid: {energy: 0, power: 0}}
---
id: new-choices-redirect-a-spell
rule: 752.1
title: Mystic Reversal turns Vengeance on its owner's unit
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Vengeance targeting guard
  - Bo responds with Mystic Reversal targeting Vengeance
choices:
  - Bo targets scout with Mystic Reversal
expect:
  scout: {at: trash}
  guard: {at: base}
  Ana: {trash: 2}
---
id: new-choices-keep-the-facedown-limit
rule: 753.3
title: A stolen facedown Hidden Blade still has to aim at its battlefield
turn: Bo
players:
  Ana:
    base: [{might: 9, id: giant}]
    hidden: {left: Hidden Blade}
    at: {left: [{might: 2, id: holder}], right: [{might: 3, id: ally}]}
  Bo:
    base: [{might: 4, id: raider}]
steps:
  - Bo moves raider to left
  - Ana plays Hidden Blade from hidden targeting raider
  - Bo responds with Mystic Reversal targeting Hidden Blade
  - resolve chain
  - stop
expect:
  ally: {at: right}
sometimes:
  - holder: {at: trash}
    raider: {at: left}
---
id: choosing-the-same-unit-again-triggers
rule: 754
title: Remaking the choice on Jae triggers him for his controller
players:
  Ana: {}
  Bo:
    base: [Jae Medarda]
steps:
  - Ana plays Cleave targeting Jae Medarda
  - Bo responds with Mystic Reversal targeting Cleave
choices:
  - Bo targets Jae Medarda with Mystic Reversal
expect:
  Bo: {drew: 1}
---
id: new-choices-owe-no-deflect
rule: 755
title: A redirected spell pays nothing for Deflect
players:
  Ana:
    base: [Pouty Poro]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Vengeance targeting guard
  - Bo responds with Mystic Reversal targeting Vengeance
choices:
  - Bo targets Pouty Poro with Mystic Reversal
expect:
  Pouty Poro: {at: trash}
  Bo: {paid: {energy: 4, power: 3}}
---
id: untargetable-only-for-enemies
rule: 757.1
title: Ruin Runner's own controller can choose it
players:
  Ana:
    base: [Ruin Runner]
  Bo: {}
steps:
  - Ana plays Discipline targeting Ruin Runner
  - illegal: Bo responds with Stupefy targeting Ruin Runner
expect:
  Ruin Runner: {might: 7}
---
id: becoming-untargetable-dodges
rule: 758.1
title: A bigger Wildclaw shelters Vilemaw from a Rebuke on the chain
players:
  Ana: {}
  Bo:
    at: {left: [Alpha Wildclaw, Vilemaw]}
steps:
  - Ana plays Rebuke targeting Vilemaw
  - Bo responds with Discipline targeting Alpha Wildclaw
expect:
  Vilemaw: {at: left}
---
id: might-swing-restores-the-target
rule: 758.2
title: Shrinking the Wildclaw again lets Rebuke through
players:
  Ana: {}
  Bo:
    at: {left: [Alpha Wildclaw, Vilemaw]}
steps:
  - Ana plays Rebuke targeting Vilemaw
  - Bo responds with Discipline targeting Alpha Wildclaw
  - resolve
  - Ana responds with Frigid Touch targeting Alpha Wildclaw
expect:
  Vilemaw: {at: hand}
---
id: removing-the-protector-restores-the-target
rule: 758.2.a
title: With the Wildclaw bounced, Rebuke takes Vilemaw after all
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    at: {left: [Alpha Wildclaw, Vilemaw]}
steps:
  - Ana plays Rebuke targeting Vilemaw
  - Bo responds with Discipline targeting Alpha Wildclaw
  - resolve
  - Ana responds with Star-Crossed targeting scout and Alpha Wildclaw
expect:
  Vilemaw: {at: hand}
  Alpha Wildclaw: {at: hand}
---
id: naming-a-card
rule: 761.1
title: Fallen Feline bans the named spell and no other
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Fallen Feline to left
  - Ana moves scout to right
  - illegal: Bo plays Hextech Ray targeting scout
  - Bo plays Incinerate targeting scout
choices:
  - Ana picks Hextech Ray for Fallen Feline
expect:
  scout: {at: trash}
  Hextech Ray: {at: hand}
---
id: named-card-must-be-a-spell
rule: 762
title: Fallen Feline must name a real spell
players: {Ana: {}, Bo: {}}
steps:
  - Ana plays Fallen Feline
  - Ana passes
  - illegal: Bo passes
    rule: 762
  - stop
choices:
  - Ana picks Recruit for Fallen Feline
---
id: naming-a-tag
rule: 763
title: The List works only on the tag that was named
players:
  Ana: {}
  Bo:
    base: [Stalwart Poro, {might: 3, id: guard}]
steps:
  - Ana plays The List
  - illegal: Ana activates The List targeting guard
  - Ana activates The List targeting Stalwart Poro
choices:
  - Ana picks Poro for The List
expect:
  Stalwart Poro: {might: 0}
---
id: named-tag-must-exist
rule: 763
title: The List cannot name a card in place of a tag
players: {Ana: {}, Bo: {}}
steps:
  - illegal: Ana plays The List
    rule: 763
choices:
  - Ana picks Gust for The List
expect:
  The List: {at: hand}
---
id: ignored-deflect-costs-nothing
rule: 766
title: Decree of Insight pays no Deflect
players:
  Ana: {}
  Bo:
    base: [Qiyana Victorious]
steps:
  - Ana plays Decree of Insight targeting Qiyana Victorious
expect:
  Qiyana Victorious: {might: -1, has: [Deflect]}
  Ana: {paid: {energy: 1, power: 0}}
---
id: ignored-tank-frees-the-assignment
rule: 766
title: Dune Surfer's side may go past a Tank
players:
  Ana:
    base: [Dune Surfer]
  Bo:
    at: {left: [{might: 6, id: giant, keywords: [Tank]}, {might: 3, id: guard}]}
steps:
  - Ana moves Dune Surfer to left
choices:
  - Ana assigns damage to guard then giant
expect:
  guard: {at: trash}
---
id: deflect-is-ignored-for-one-spell-only
rule: 767
title: Another spell on the same chain still pays Deflect
players:
  Ana: {}
  Bo:
    base: [Qiyana Victorious]
  Cy: {}
steps:
  - Ana plays Decree of Insight targeting Qiyana Victorious
  - Cy responds with Stupefy targeting Qiyana Victorious
expect:
  Ana: {paid: {energy: 1, power: 0}}
  Cy: {paid: {energy: 1, power: 1}}
---
id: tank-is-ignored-by-one-player-only
rule: 767
title: The Surfer's opponent still has to respect Tank
players:
  Ana:
    base: [Dune Surfer, {might: 6, id: giant, keywords: [Tank]}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Dune Surfer and giant to left
expect:
  Dune Surfer: {at: left}
  giant: {at: left}
---
id: no-buff-to-spend
rule: 702.2.b.1
title: Sett can't spend a buff that he lacks
players: {Ana: {base: [Sett Brawler]}, Bo: {}}
steps:
  - illegal: Ana activates Sett
    rule: 702.2.b.1
expect:
  Sett: {might: 4}
