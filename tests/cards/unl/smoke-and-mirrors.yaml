title: A Sprite trades places with a unit elsewhere
players:
  Ana:
    base: [{might: 4, id: ally}]
    at: {left: [Sprite, {might: 1, id: pal}]}
    hand: [Smoke and Mirrors]
  Bo: {}
steps:
  - illegal: Ana plays Smoke and Mirrors targeting Sprite and pal
  - Ana plays Smoke and Mirrors targeting Sprite and ally
expect:
  Sprite: {at: base}
  ally: {at: left}
  Ana: {drew: 1}
  Smoke and Mirrors: {has: [Hidden, Action]}
---
title: Without a Temporary unit only the draw happens
players:
  Ana:
    base: [{might: 4, id: ally}]
    at: {left: [{might: 1, id: pal}]}
  Bo: {}
steps:
  - Ana plays Smoke and Mirrors targeting pal and ally
expect:
  pal: {at: left}
  ally: {at: base}
  Ana: {drew: 1}
