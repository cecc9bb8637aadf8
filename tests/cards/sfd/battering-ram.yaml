title: Two earlier cards take 2 off
players:
  Ana: {cards_played: 2}
  Bo: {}
steps:
  - Ana plays Battering Ram
expect:
  Ana: {paid: {energy: 3, power: 0}}
---
title: It never drops below 1
players:
  Ana: {cards_played: 6}
  Bo: {}
steps:
  - Ana plays Battering Ram
expect:
  Ana: {paid: {energy: 1, power: 0}}
---
title: It doesn't count itself
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Battering Ram
expect:
  Ana: {paid: {energy: 5, power: 0}}
---
title: Tokens and abilities take nothing off
players:
  Ana: {base: [Vanguard Armory]}
  Bo: {}
steps:
  - Ana activates Vanguard Armory
  - Ana plays Battering Ram
expect:
  Ana: {paid: {energy: 5, power: 0}}
