title: He blinks out of a combat and comes back ready
players:
  Ana:
    base: [Ekko Revolutionary]
    hand: [Cleave]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana moves Ekko Revolutionary to left
  - Ana activates Ekko Revolutionary
  - settle
  - illegal: Ana activates Ekko Revolutionary
expect:
  Ekko Revolutionary: {at: base, exhausted: false, has: [Assault]}
  Cleave: {at: trash}
  Ana: {paid: {energy: 1, power: 1}}
---
title: Bounced in response, he stays in hand
players:
  Ana:
    at: {left: [Ekko Revolutionary]}
    hand: [Cleave, Retreat]
  Bo: {}
steps:
  - Ana activates Ekko Revolutionary
  - Ana responds with Retreat targeting Ekko Revolutionary
choices:
  - Ana picks Cleave for Ekko Revolutionary
expect:
  Ekko Revolutionary: {at: hand}
