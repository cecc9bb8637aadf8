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
