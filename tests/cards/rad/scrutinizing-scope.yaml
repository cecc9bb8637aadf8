title: The top card is drawn or recycled according to the guess
players:
  Ana:
    base: [Scrutinizing Scope]
    deck: [Cleave, Gust]
  Bo: {}
steps:
  - Ana activates Scrutinizing Scope targeting Bo
expect:
  Ana: {deck_top: [Gust], revealed: [Cleave], paid: {energy: 1, power: 0}}
  Scrutinizing Scope: {exhausted: true}
sometimes:
  - Cleave: {at: hand}
  - Cleave: {at: deck}
---
title: A right guess denies the card
players:
  Ana:
    base: [Scrutinizing Scope]
    deck: [Cleave, Gust]
  Bo: {}
steps:
  - Ana activates Scrutinizing Scope targeting Bo
choices:
  - Bo picks spell for Scrutinizing Scope
expect:
  Cleave: {at: deck}
  Ana: {drew: 0}
---
title: A card of two types matches either guess
players:
  Ana:
    base: [Scrutinizing Scope]
    deck: [Patched Porobot]
  Bo: {}
steps:
  - Ana activates Scrutinizing Scope
choices:
  - Bo picks gear for Scrutinizing Scope
expect:
  Ana: {drew: 0}
