title: Ana's hold draws an extra card and Bo's does not
players:
  Ana:
    legend: Gloomist
    at: {left: [{might: 2, id: ally}]}
  Bo:
    at: {right: [{might: 2, id: foe}]}
steps:
  - Ana ends the turn
  - settle
  - check:
      Ana: {drew: 0}
  - Bo ends the turn
choices:
  - Ana accepts Gloomist
expect:
  Ana: {drew: 2}
  Gloomist: {exhausted: true}
---
title: A teammate's hold counts
mode: 2v2
phase: start
turn: Cy
players:
  Ana:
    legend: Gloomist
  Bo: {}
  Cy:
    at: {left: [{might: 2, id: ally}]}
  Di:
    points: 0
steps:
  - settle
choices:
  - Ana accepts Gloomist
expect:
  Ana: {drew: 1}
  Gloomist: {exhausted: true}
