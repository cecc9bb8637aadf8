title: Shares Deflect at a battlefield but not in base
players:
  Ana:
    base: [Allay Eager Admirer, {might: 2, id: ally}, {might: 2, id: pal}]
  Bo: {}
steps:
  - check: {ally: {lacks: [Deflect]}}
  - Ana moves Allay Eager Admirer and ally to left
expect:
  ally: {has: [Deflect 1]}
  pal: {lacks: [Deflect]}
  Allay Eager Admirer: {has: [Deflect 1]}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Allay Eager Admirer]
  Bo: {}
expect:
  Allay Eager Admirer: {has: [Deflect]}
