title: A hold buffs everyone at that battlefield
phase: start
players:
  Ana:
    base: [{might: 2, id: pal}]
    at: {left: [Enthusiastic Promoter, {might: 2, id: ally}]}
  Bo: {}
steps:
  - settle
expect:
  Enthusiastic Promoter: {buffed: true}
  ally: {buffed: true}
  pal: {buffed: false}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Enthusiastic Promoter]
  Bo: {}
expect:
  Enthusiastic Promoter: {has: [Backline]}
