id: one-object-reads-anothers-layers
rule: 478.1.a
title: Petal Pixie counts a Temporary that was only granted
players:
  Ana:
    at: {left: [Petal Pixie, {might: 3, id: ally}]}
  Bo: {}
steps:
  - Ana plays Shadow's Call targeting ally
expect:
  Petal Pixie: {might: 3}
---
id: layers-run-again-after-a-change
rule: 478.4
title: A buff makes Fiora Mighty, which gives her a Shield that then adds Might
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{card: Fiora Victorious, buffed: true}]}
steps:
  - check:
      Fiora Victorious: {might: 5, has: [Deflect, Ganking, Shield]}
  - Ana moves raider to left
  - stop
expect:
  Fiora Victorious: {might: 6}
---
id: shield-cannot-prop-itself-up
rule: 478.4
title: Without her buff a defending Fiora drops straight from 6 to 4
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{card: Fiora Victorious, buffed: true}]}
steps:
  - Ana moves raider to left
  - Bo plays Call to Glory targeting raider with the additional cost
  - stop
expect:
  Fiora Victorious: {might: 4, lacks: [Deflect, Ganking, Shield]}
---
id: copy-of-a-copy
rule: 479.1.b
title: Mirror Image on a Reflection copies what that Reflection is copying
phase: start
players:
  Ana:
    legend: Deceiver
    hand: [Cleave, Mirror Image]
    at: {left: [{card: Honest Broker, id: original}]}
  Bo: {}
steps:
  - settle
  - Ana plays Mirror Image targeting the new Reflection
choices:
  - Ana accepts Deceiver
  - Ana picks Cleave for Deceiver
expect:
  Ana: {controls: {Honest Broker: 3, Reflection: 0}}
  original: {lacks: [Temporary]}
---
id: copy-takes-printed-traits-only
rule: 479.1.b.1
title: A copy has the printed Might and text, without buff, Equipment or granted tag
players:
  Ana:
    base: [Rumble Scrapper]
  Bo:
    base: [{card: Stalwart Poro, id: original, buffed: true, keywords: [Tank], equipment: [Experimental Hexplate]}]
steps:
  - Ana plays Mirror Image targeting original
expect:
  the new Reflection: {name: Stalwart Poro, might: 2, has: [Shield, Temporary], lacks: [Tank], tags: [Poro]}
---
id: svellsongur-copies-text
rule: 479.1.d
title: Svellsongur gives its wearer a second instance of its own text
players:
  Ana:
    base: [Stellacorn Herder, Svellsongur]
  Bo: {}
steps:
  - Ana equips Svellsongur to Stellacorn Herder
  - Ana moves Stellacorn Herder to left
expect:
  Ana: {drew: 2}
---
id: granted-tag-feeds-later-layers
rule: 479.2.b
title: A unit made a Mech by Hexplate gets the bonuses for Mechs
players:
  Ana:
    legend: Mechanized Menace
    base: [Rumble Scrapper, {might: 3, id: knight, equipment: [Experimental Hexplate]}]
  Bo: {}
expect:
  knight: {tags: [Mech], has: [Shield], might: 5}
---
id: granted-keyword-works
rule: 479.3.b
title: Gemcraft Seer gives Vision to a unit being played
players:
  Ana:
    base: [Gemcraft Seer]
    deck: [Cleave, Gust]
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
choices:
  - Ana picks Cleave for Shipyard Skulker
expect:
  Shipyard Skulker: {has: [Vision]}
  Ana: {deck_top: [Gust]}
---
id: limited-reduction-is-fixed-once
rule: 479.4.b
title: Smoke Screen on a 2-Might unit is worth -1 from then on
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: scout}]
steps:
  - Ana plays Smoke Screen targeting scout
  - Ana plays Discipline targeting scout
expect:
  scout: {might: 3}
---
id: passive-limit-is-not-fixed
rule: 479.4.b
title: Leona's reduction deepens as the stunned unit grows
players:
  Ana:
    base: [{might: 3, id: raider, stunned: true}]
  Bo:
    at: {left: [Leona Zealot]}
steps:
  - Ana moves raider to left
  - Ana plays Discipline targeting raider
  - resolve
  - stop
expect:
  raider: {might: 1}
---
id: raise-to-a-value-is-fixed-once
rule: 479.4.b
title: Raising a unit to 5 is a fixed +3 that Discipline adds to
players:
  Ana:
    base: [{might: 2, id: scout}, {might: 5, id: brute}]
  Bo: {}
steps:
  - Ana plays Convergent Mutation targeting scout and brute
  - Ana plays Discipline targeting scout
expect:
  scout: {might: 7}
---
id: doubling-negative-might-adds-nothing
rule: 479.4.c
title: Last Stand leaves a unit at -2 where it is
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Last Stand targeting scout
  - Bo responds with Eclipse targeting scout
expect:
  scout: {might: -2, has: [Temporary]}
---
id: cost-changes-are-arithmetic
rule: 479.4.f
title: Battering Ram's discount stops at 1
players:
  Ana:
    cards_played: 6
  Bo: {}
steps:
  - Ana plays Battering Ram
expect:
  Ana: {paid: {energy: 1, power: 0}}
---
id: dependent-effect-applies-last
rule: 481.2
title: Leona's floor is applied after a later fixed reduction
players:
  Ana:
    base: [{might: 5, id: raider, stunned: true}]
  Bo:
    at: {left: [Leona Zealot]}
steps:
  - Ana moves raider to left
  - Bo plays Frigid Touch targeting raider
  - resolve
  - stop
expect:
  raider: {might: 1}
---
id: later-base-might-wins
rule: 482.3
title: Of two effects that set base Might the newer one stands
players:
  Ana:
    base: [Lulu Whimsical, {might: 2, id: scout}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Dragon Form targeting scout
  - Ana moves Lulu Whimsical to left
  - resolve
  - check:
      scout: {might: 4}
  - Ana plays Dragon Form targeting scout
choices:
  - Ana targets scout with Lulu Whimsical
expect:
  scout: {might: 5}
