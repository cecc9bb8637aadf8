title: One card in hand earns an extra draw
phase: start
players:
  Ana: {legend: Loose Cannon, hand: [Cleave]}
  Bo: {}
expect:
  Ana: {drew: 2}
---
title: Two cards don't
phase: start
players:
  Ana: {legend: Loose Cannon, hand: [Cleave, Gust]}
  Bo: {}
expect:
  Ana: {drew: 1}
---
title: The hand is counted on resolution
turn: Bo
players:
  Ana: {legend: Loose Cannon, hand: [Cleave, Gust]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Bo ends the turn
  - Ana responds with Gust targeting guard
expect:
  Ana: {drew: 2}
