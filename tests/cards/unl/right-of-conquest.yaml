title: One card, plus one for your battlefield and none for theirs
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo:
    at: {right: [{might: 2, id: guard}]}
steps:
  - Ana plays Right of Conquest
expect:
  Ana: {drew: 2}
---
title: A teammate's battlefield counts
mode: 2v2
players:
  Ana:
    at: {left: [{might: 1, id: mine}]}
  Bo:
    at: {right: [{might: 1, id: theirs}]}
  Cy: {at: {middle: [{might: 1, id: mate}]}}
  Di: {}
steps:
  - Ana plays Right of Conquest
expect:
  Ana: {drew: 3}
