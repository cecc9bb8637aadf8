title: Friends beside him gain Assault for the turn
players:
  Ana:
    base: [{might: 2, id: pal}]
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Lord Broadmane to left
  - resolve
  - check: {ally: {has: [Assault 1]}, pal: {lacks: [Assault]}, Lord Broadmane: {lacks: [Assault]}}
  - Ana ends the turn
expect:
  ally: {lacks: [Assault]}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Lord Broadmane]
  Bo: {}
expect:
  Lord Broadmane: {has: [Ambush]}
