title: Three damage to spare hatches a Bird
battlefields: {left: Trapping Grounds}
players:
  Ana:
    base: [{might: 5, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves raider to left
expect:
  Bird: {controller: Ana, might: 1, has: [Deflect]}
---
title: Two to spare does not
battlefields: {left: Trapping Grounds}
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves raider to left
expect:
  Ana: {points: 1, controls: {Bird: 0}}
