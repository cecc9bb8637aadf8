title: One card for the other battlefield you control
battlefields: {left: Seat of Power}
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {right: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Ana: {drew: 1}
---
title: None when the opponent has it
battlefields: {left: Seat of Power}
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    at: {right: [{might: 2, id: guard}]}
steps:
  - Ana moves scout to left
expect:
  Ana: {drew: 0}
---
title: A teammate's battlefield counts
mode: 2v2
battlefields: {left: Seat of Power}
players:
  Ana: {base: [{might: 2, id: scout}], at: {middle: [{might: 2, id: keeper}]}}
  Bo: {}
  Cy: {at: {right: [{might: 2, id: mate}]}}
  Di: {}
steps:
  - Ana moves scout to left
expect:
  Ana: {drew: 2}
