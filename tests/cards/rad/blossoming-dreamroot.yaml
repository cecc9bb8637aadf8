title: Only a combat won at its battlefield draws
players:
  Ana:
    base: [{might: 4, id: raider}, {might: 4, id: brute}]
    at: {left: [Blossoming Dreamroot]}
  Bo:
    at: {left: [{might: 1, id: guard}], right: [{might: 1, id: lookout}]}
steps:
  - Ana moves brute to right
  - settle
  - check:
      Ana: {drew: 0}
  - Ana moves raider to left
expect:
  Ana: {drew: 1}
  Blossoming Dreamroot: {has: [Deploy]}
---
title: A lost combat draws nothing
players:
  Ana:
    base: [{might: 1, id: raider}]
    at: {left: [Blossoming Dreamroot]}
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana moves raider to left
expect:
  Ana: {drew: 0}
  Bo: {drew: 0}
---
title: A defender's win draws
turn: Bo
players:
  Ana:
    at: {left: [Blossoming Dreamroot, {might: 5, id: holder}]}
  Bo:
    base: [{might: 2, id: raider}]
steps:
  - Bo moves raider to left
expect:
  Ana: {drew: 1}
---
title: Blossoming Dreamroot dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Blossoming Dreamroot]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Blossoming Dreamroot: {at: trash}
  Bo: {points: 1}
