title: Only the Sprite at her battlefield outlives the start of the turn
phase: start
players:
  Ana:
    at: {left: [LeBlanc Everywhere at Once, {card: Sprite, id: near}], right: [{card: Sprite, id: far}]}
  Bo: {}
steps:
  - settle
expect:
  near: {at: left, has: [Temporary]}
  far: {at: gone}
  LeBlanc Everywhere at Once: {has: [Backline]}
---
title: She protects nothing from the base
phase: start
players:
  Ana:
    base: [LeBlanc Everywhere at Once, Sprite]
  Bo: {}
steps:
  - settle
expect:
  Sprite: {at: gone}
---
title: She spares herself when she is Temporary
phase: start
players:
  Ana:
    at: {left: [{card: LeBlanc Everywhere at Once, keywords: [Temporary]}]}
  Bo: {}
steps:
  - settle
expect:
  LeBlanc Everywhere at Once: {at: left}
  Ana: {points: 1}
