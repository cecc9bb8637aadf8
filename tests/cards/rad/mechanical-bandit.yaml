title: The cheaper reveal is drawn and the other recycled
phase: start
players:
  Ana:
    base: [Mechanical Bandit]
    deck: [Cleave, Gust]
  Bo:
    deck: [Vengeance, Charm]
steps:
  - settle
expect:
  Cleave: {at: hand}
  Ana: {drew: 2}
  Bo: {drew: 0, deck_top: [Charm]}
---
title: When the opponent's is cheaper, both are recycled
phase: start
players:
  Ana:
    base: [Mechanical Bandit]
    deck: [Vengeance, Gust]
  Bo:
    deck: [Cleave, Charm]
steps:
  - settle
expect:
  Vengeance: {at: deck}
  Gust: {at: hand}
  Ana: {drew: 1}
  Bo: {drew: 0, deck_top: [Charm]}
---
title: A tie for lowest is enough
phase: start
players:
  Ana:
    base: [Mechanical Bandit]
    deck: [Shipyard Skulker]
  Bo:
    deck: [Back Off]
steps:
  - settle
expect:
  Shipyard Skulker: {at: hand}
  Back Off: {at: deck}
  Ana: {drew: 2}
