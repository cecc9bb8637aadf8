title: Arrival and a conquest there each sell a Recruit
players:
  Ana:
    base: [{might: 2, id: raider}, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Concert Poster to left
  - Ana moves raider to left
  - settle
  - Ana moves scout to right
choices:
  - Ana accepts Concert Poster
  - Ana accepts Concert Poster
expect:
  Ana: {controls: {Recruit: 2}, paid: {energy: 3, power: 0}}
  Recruit: {at: base}
  Concert Poster: {has: [Deploy]}
---
title: Concert Poster dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Concert Poster]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Concert Poster: {at: trash}
  Bo: {points: 1}
