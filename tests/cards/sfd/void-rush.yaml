title: Plays one card for two less and draws the other
players:
  Ana:
    deck: [Playful Phantom, Cleave]
  Bo: {}
steps:
  - Ana plays Void Rush
choices:
  - Ana picks Playful Phantom for Void Rush
expect:
  Playful Phantom: {at: base}
  Cleave: {at: hand}
  Ana: {paid: {energy: 5, power: 1}, drew: 1}
---
title: Playing neither draws both
players:
  Ana:
    deck: [Playful Phantom, Shipyard Skulker]
  Bo: {}
steps:
  - Ana plays Void Rush
sometimes:
  - {Playful Phantom: {at: hand}, Shipyard Skulker: {at: hand}, Ana: {paid: {energy: 2, power: 1}}}
---
title: A card that cannot be paid for stays banished
players:
  Ana: {deck: [Mega-Mech, Cleave], runes: {Fury: 3}}
  Bo: {}
steps:
  - Ana plays Void Rush
sometimes:
  - {Mega-Mech: {at: banishment}, Cleave: {at: hand}}
never:
  - {Mega-Mech: {at: base}}
