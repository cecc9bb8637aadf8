id: neeko-adds-a-legend-picked-in-deck-building
rule: 103.1
title: Neeko brings in a legend that was picked while building the deck
players:
  Ana:
    legend: Loose Cannon
    extra_legends: [Blind Monk]
  Bo: {}
steps:
  - Ana plays Neeko Blending In
  - Ana activates Blind Monk targeting Neeko Blending In
expect:
  Neeko Blending In: {buffed: true}
  Blind Monk: {exhausted: true}
---
id: any-copy-is-the-chosen-champion
rule: 103.3.a.3
title: A copy in the trash counts as the Chosen Champion
phase: start
battlefields: {left: Hallowed Tomb}
players:
  Ana:
    chosen_champion: Jinx Rebel
    trash: [Jinx Rebel]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
choices:
  - Ana accepts Hallowed Tomb
expect:
  Jinx Rebel: {at: champion zone}
---
id: no-moving-to-an-enemy-base
rule: 107.1.c
title: A unit cannot move to another player's base
players:
  Ana: {at: {left: [{might: 3, id: scout}]}}
  Bo: {}
steps:
  - illegal: Ana moves scout to Bo's base
    rule: 107.1.c
expect:
  scout: {at: left, exhausted: false}
---
id: one-facedown-card-per-battlefield
rule: 107.3.b
title: A battlefield has room for a single facedown card
players:
  Ana:
    hidden: {left: Pakaa Cub}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - illegal: Ana hides Hidden Blade at left
expect:
  Hidden Blade: {at: hand}
  Pakaa Cub: {at: hidden}
---
id: bandle-tree-makes-room-for-two
rule: 107.3.b.1
title: Bandle Tree makes room for a second facedown card but no third
battlefields: {left: Bandle Tree}
players:
  Ana:
    hidden: {left: Pakaa Cub}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Hidden Blade at left
  - illegal: Ana hides Block at left
expect:
  Hidden Blade: {at: hidden}
  Pakaa Cub: {at: hidden}
  Block: {at: hand}
---
id: shrinking-facedown-zone-sheds-a-card
rule: 107.3.b.2
title: Losing the extra facedown slot costs one of the two cards
players:
  Ana:
    hidden: {left: [Pakaa Cub, Block]}
    at: {left: [{might: 2, id: holder}, Bushwhack Trap]}
  Bo: {}
steps:
  - Ana plays Brittle Steel targeting Bushwhack Trap
sometimes:
  - Pakaa Cub: {at: trash}
    Block: {at: hidden}
  - Pakaa Cub: {at: hidden}
    Block: {at: trash}
never:
  - Pakaa Cub: {at: hidden}
    Block: {at: hidden}
---
id: occupied-champion-zone-takes-no-second-card
rule: 108.3.c.1
title: Nothing returns to a Champion Zone that is occupied
phase: start
battlefields: {left: Hallowed Tomb}
players:
  Ana:
    champion: Jinx Rebel
    trash: [{card: Jinx Rebel, id: spare}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
expect:
  spare: {at: trash}
  Ana: {points: 1}
---
id: champion-is-played-at-full-cost
rule: 108.3.d
title: The Chosen Champion is played from its zone at the usual price
players:
  Ana:
    champion: Jinx Rebel
  Bo: {}
steps:
  - Ana plays Jinx Rebel from champion zone
expect:
  Jinx Rebel: {at: base, exhausted: true}
  Ana: {paid: {energy: 5, power: 1}}
---
id: opening-hand-is-four-cards
rule: 116
title: Each player opens with four cards
phase: setup
turn_number: 1
players:
  Ana: {}
  Bo: {}
choices:
  - Ana keeps
  - Bo keeps
expect:
  Ana: {hand: 5}
  Bo: {hand: 4}
  game: {turn: Ana}
---
id: mulligan-draws-before-recycling
rule: 117
title: A mulligan replaces the card from the top and puts it underneath
phase: setup
turn_number: 1
players:
  Ana:
    deck: [Cleave, Gust, Charm, Flash, Defy, Stupefy, Vengeance]
  Bo: {}
choices:
  - Ana mulligans Gust
  - Bo keeps
expect:
  Gust: {at: deck}
  Defy: {at: hand}
  Stupefy: {at: hand}
  Ana: {hand: 5, deck_top: [Vengeance]}
