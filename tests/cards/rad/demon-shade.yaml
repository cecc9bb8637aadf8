title: The first mode goes only to an open battlefield
players:
  Ana:
    base: [{might: 2, id: scout}]
    hand: [Demon Shade]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - illegal: Ana plays Demon Shade targeting scout to left with mode 1
  - Ana plays Demon Shade targeting scout to right with mode 1
expect:
  scout: {at: right, exhausted: false}
  Ana: {points: 1}
  Demon Shade: {has: [Hidden]}
---
title: The second gives Ganking when none is open
players:
  Ana:
    at: {right: [{might: 2, id: scout}]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Demon Shade targeting scout with mode 2
expect:
  scout: {has: [Ganking]}
---
title: The second does nothing while one is open
players:
  Ana:
    at: {right: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana plays Demon Shade targeting scout with mode 2
expect:
  scout: {lacks: [Ganking]}
---
title: From facedown the unit must be there, but goes elsewhere
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Demon Shade}
  Bo: {}
steps:
  - illegal: Ana plays Demon Shade from hidden with mode 1 targeting ally to right
  - Ana plays Demon Shade from hidden with mode 1 targeting holder to right
expect:
  holder: {at: right}
  Ana: {points: 1}
