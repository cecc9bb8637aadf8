title: Cheaper once an enemy has died
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Hextech Ray targeting guard
  - Ana plays Spoils of War
expect:
  Ana: {drew: 2, paid: {energy: 3, power: 2}}
  Spoils of War: {has: [Reaction]}
---
title: A friend's death gives no discount
players:
  Ana: {at: {left: [{might: 3, id: ally}]}}
  Bo: {}
steps:
  - Ana plays Hextech Ray targeting ally
  - Ana plays Spoils of War
expect:
  Ana: {drew: 2, paid: {energy: 5, power: 2}}
---
title: A death that was replaced gives no discount, and a token's does
players:
  Ana: {}
  Bo: {base: [Zhonyas Hourglass, Recruit]}
steps:
  - Ana plays Vengeance targeting Recruit
  - Ana plays Spoils of War
  - check: {Ana: {paid: {energy: 8, power: 3}}}
  - Ana plays Vengeance targeting Recruit
  - Ana plays Spoils of War
expect:
  Ana: {paid: {energy: 14, power: 6}}
