title: Two holds take off four Energy and two Power
phase: start
players:
  Ana:
    at: {left: [{might: 2, id: ally}], right: [{might: 2, id: pal}]}
  Bo: {}
steps:
  - settle
  - Ana plays Needlessly Large Yordle
expect:
  Ana: {paid: {energy: 6, power: 1}}
---
title: A conquest gives no discount
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - settle
  - Ana plays Needlessly Large Yordle
expect:
  Ana: {points: 1, paid: {energy: 10, power: 3}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Needlessly Large Yordle]
  Bo: {}
expect:
  Needlessly Large Yordle: {has: [Shield 5, Tank]}
---
title: A hold whose point is denied gives no discount
phase: start
players:
  Ana: {at: {left: [{might: 2, id: keeper}]}}
  Bo: {at: {right: [Tianna Crownguard]}}
steps:
  - Ana plays Needlessly Large Yordle
expect:
  Ana: {paid: {energy: 10, power: 3}}
