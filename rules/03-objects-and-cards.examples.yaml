id: legion-counts-an-earlier-play-of-the-same-card
rule: 124
title: A unit that is returned and replayed is a new card for Legion
players:
  Ana: {hand: [Trifarian Gloryseeker], base: [Pack of Wonders]}
  Bo: {}
steps:
  - Ana plays Trifarian Gloryseeker
  - Ana activates Pack of Wonders targeting Trifarian Gloryseeker
  - Ana plays Trifarian Gloryseeker
expect:
  Trifarian Gloryseeker: {buffed: true}
---
id: leaving-the-board-wipes-everything
rule: 124.1
title: A unit that leaves and comes back has lost damage, buff, stun and granted keywords
players:
  Ana:
    base: [{card: Shipyard Skulker, damage: 2, buffed: true, stunned: true, keywords: [Tank], this_turn: +2}]
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: base, might: 3, damage: 0, buffed: false, stunned: false, lacks: [Tank]}
---
id: owner-is-not-the-controller
rule: 127.1
title: Retreat on a stolen unit benefits its owner
players:
  Ana:
    base: [{might: 2, id: scout, owner: Bo}]
  Bo: {}
steps:
  - Ana plays Retreat targeting scout
expect:
  Ana: {hand: 0, channeled: 0}
  Bo: {hand: 1, channeled: 1}
---
id: a-card-can-open-facedown-cards
rule: 128.4
title: Scuttle Crab lets its controller see a facedown card, which stays facedown
players:
  Ana: {base: [Scuttle Crab]}
  Bo: {at: {left: [{might: 3, id: guard}]}, hidden: {left: Hidden Blade}}
steps:
  - Ana plays Vengeance targeting Scuttle Crab
expect:
  Hidden Blade: {at: hidden}
  cites: [128.4]
---
id: no-one-must-play-a-typed-card-from-hand
rule: 128.6
title: Rift Herald cannot force a unit out of a private hand
players:
  Ana:
    base: [Rift Herald]
    hand: [Vengeance, Shipyard Skulker]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Rift Herald
sometimes:
  - Shipyard Skulker: {at: hand}
  - Shipyard Skulker: {at: base}
---
id: card-cost-is-energy-and-power
rule: 131
title: A card needs its Power as well as its Energy
players:
  Ana:
    runes: {Mind: 3}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Hextech Ray targeting guard
  - Ana plays Incinerate targeting guard
expect:
  guard: {damage: 2}
  Ana: {paid: {energy: 2, power: 0}}
---
id: subtitle-is-part-of-the-name
rule: 132.4
title: A different Kai'Sa is not the Chosen Champion
phase: start
battlefields: {left: Hallowed Tomb}
players:
  Ana:
    chosen_champion: Kai'Sa Survivor
    trash: [Kai'Sa Evolutionary]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
expect:
  Kai'Sa Evolutionary: {at: trash}
  Ana: {points: 1}
---
id: unit-gear-is-no-non-unit
rule: 133.3
title: A card that is both unit and gear is not a non-unit card
players:
  Ana: {}
  Bo:
    hand: [Patched Porobot, Long Sword]
steps:
  - Ana plays Sabotage targeting Bo
expect:
  Patched Porobot: {at: hand}
sometimes:
  - Long Sword: {at: deck}
---
id: bare-tag-means-on-the-board
rule: 133.3.a
title: A Poro in hand or trash is not a Poro that Ana controls
players:
  Ana:
    hand: [Poro Herder, Daring Poro]
    trash: [Stalwart Poro]
  Bo: {}
steps:
  - Ana plays Poro Herder
expect:
  Poro Herder: {buffed: false}
  Ana: {drew: 0}
---
id: bare-spell-means-on-the-chain
rule: 133.3.a
title: "\"A spell\" is one on the chain unless the text names the trash"
players:
  Ana:
    trash: [Cleave]
  Bo: {}
steps:
  - illegal: Ana plays Wind Wall targeting Cleave
    rule: 355
  - Ana plays Annie Stubborn
expect:
  Cleave: {at: hand}
---
id: repeat-does-not-redo-the-additional-cost
rule: 135.2.b.3
title: Repeat runs the effect again but not the kill paid as it was played
players:
  Ana:
    base: [Temporal Portal, {might: 6, id: giant}, {might: 5, id: brute}]
  Bo: {}
steps:
  - Ana activates Temporal Portal
  - Ana plays Sacrifice with Repeat
choices:
  - Ana picks giant for Sacrifice
expect:
  giant: {at: trash}
  brute: {at: base}
  Ana: {drew: 4}
---
id: teemo-runs-four-instructions
rule: 135.2.b.5.a
title: Teemo chooses, reveals, deals and recycles
players:
  Ana:
    base: [{might: 6, id: raider}]
  Bo:
    deck: [Block, Cleave, Pakaa Cub, Gust, Charm, Flash]
    at: {left: [Teemo Strategist]}
steps:
  - Ana moves raider to left
  - resolve
  - stop
expect:
  raider: {damage: 2}
  Bo: {deck_top: [Flash], drew: 0}
---
id: opening-condition-covers-the-sentence
rule: 135.2.b.5.b
title: On the opponent's turn Rogue Assassin neither moves nor readies
turn: Bo
players:
  Ana:
    legend: {card: Rogue Assassin, empowered: true}
    at: {left: [{might: 3, id: guard, exhausted: true}]}
  Bo:
    base: [{might: 2, id: raider}]
steps:
  - Bo moves raider to left
  - Ana activates legend ability 2 targeting guard
  - resolve
  - stop
expect:
  guard: {at: left, exhausted: true}
---
id: later-condition-covers-only-what-follows
rule: 135.2.b.5.b
title: An unempowered Rogue Assassin moves the unit and leaves it exhausted
players:
  Ana:
    legend: Rogue Assassin
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - Ana activates legend ability 2 targeting raider
expect:
  raider: {at: base, exhausted: true}
---
id: stolen-rampage-remembers-its-paid-cost
rule: 135.2.b.7
title: A stolen Rampage gives the bonus that its first controller paid for
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Rampage targeting raider and guard with the additional cost
  - Bo responds with Mystic Reversal targeting Rampage
choices:
  - Bo targets guard and raider with Mystic Reversal
expect:
  raider: {at: trash}
  guard: {at: base, might: 5, damage: 4}
---
id: stolen-back-off-draws-for-the-thief
rule: 135.2.b.7
title: A stolen Back Off was still played from hand, so the thief draws
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Back Off targeting guard
  - Bo responds with Mystic Reversal targeting Back Off
expect:
  Bo: {drew: 1}
  Ana: {drew: 0}
---
id: two-domain-cost-takes-either-domain
rule: 135.2.e.6.c
title: Defiant Dance accepts Calm or Chaos Power and no other
players:
  Ana:
    runes: {Chaos: 1}
    base: [{might: 2, id: scout}]
  Bo:
    runes: {Calm: 1}
    base: [{might: 5, id: guard}]
  Cy:
    runes: {Fury: 2}
steps:
  - Ana plays Defiant Dance targeting scout and guard
  - Bo responds with Defiant Dance targeting scout and guard
  - illegal: Cy responds with Defiant Dance targeting scout and guard
expect:
  scout: {might: 6}
  guard: {might: 1}
---
id: granted-accelerate-takes-either-domain
rule: 135.2.e.6.c
title: Tibbers can pay a granted Accelerate with Chaos
battlefields: {left: Firelights' Hideout}
players:
  Ana:
    runes: {Chaos: 3, Mind: 6}
    base: [{might: 5, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - settle
  - Ana plays Tibbers to base with Accelerate
expect:
  Tibbers: {exhausted: false}
  Ana: {paid: {energy: 9, power: 3}}
---
id: attached-equipment-cannot-equip
rule: 135.4
title: An attached Equipment's own Equip ability is switched off
players:
  Ana:
    base: [{might: 3, id: knight, equipment: [Doran's Blade]}, {might: 1, id: squire}]
  Bo: {}
steps:
  - illegal: Ana equips Doran's Blade to squire
expect:
  Doran's Blade: {attached_to: knight}
---
id: effect-text-name-means-the-equipment
rule: 136.2.d
title: Guardian Angel kills itself and saves its wearer
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: knight, equipment: [Guardian Angel]}]}
steps:
  - Ana plays Vengeance targeting knight
expect:
  Guardian Angel: {at: trash}
  knight: {at: base, exhausted: true, might: 3}
---
id: effect-text-this-means-the-equipment
rule: 136.2.d
title: Brutalizer's extra Might lasts for the turn in which it was attached
players:
  Ana:
    base: [{might: 3, id: knight}, Brutalizer]
  Bo: {}
steps:
  - Ana equips Brutalizer to knight
  - resolve
  - check:
      knight: {might: 6}
  - Ana ends the turn
expect:
  knight: {might: 4}
---
id: might-bonus-ends-with-the-attachment
rule: 137.3.a
title: The Might bonus goes when the Equipment does
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: knight, damage: 3, equipment: [Long Sword]}]
steps:
  - check:
      knight: {might: 5}
  - Ana plays Factory Recall targeting Long Sword
expect:
  knight: {at: trash}
  Long Sword: {at: hand}
