title: From hand it makes one exhausted Gold
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays The Waters' Wage
expect:
  Ana: {controls: {Gold: 1}}
  Gold: {exhausted: true}
  The Waters' Wage: {has: [Hidden]}
---
title: From facedown on her turn it makes three ready ones
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: The Waters' Wage}
  Bo: {}
steps:
  - Ana plays The Waters' Wage from hidden
expect:
  Ana: {controls: {Gold: 3}}
  Gold: {exhausted: false}
---
title: From facedown on the opponent's turn it makes only one
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
    hidden: {left: The Waters' Wage}
steps:
  - Ana moves scout to right
  - Bo plays The Waters' Wage from hidden
expect:
  Bo: {controls: {Gold: 1}}
  Gold: {exhausted: true}
