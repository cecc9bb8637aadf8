title: Brings a unit from elsewhere to Ana's own battlefield
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [{might: 1, id: holder}]}
    hand: [Resonating Strike]
  Bo: {}
steps:
  - illegal: Ana plays Resonating Strike targeting right and ally
  - illegal: Ana plays Resonating Strike targeting left and holder
  - Ana plays Resonating Strike targeting left and ally
  - settle
  - check:
      ally: {at: left, might: 4}
  - Ana ends the turn
expect:
  ally: {might: 2}
  Resonating Strike: {has: [Hidden, Reaction]}
---
title: From facedown it fetches a unit from elsewhere to that battlefield
players:
  Ana: {at: {left: [{might: 1, id: near}], right: [{might: 1, id: far}]}, base: [{might: 2, id: ally}], hidden: {left: Resonating Strike}}
  Bo: {}
steps:
  - illegal: Ana plays Resonating Strike from hidden targeting right and ally
  - Ana plays Resonating Strike from hidden targeting left and ally
expect:
  ally: {at: left, might: 4}
---
title: The battlefield can be given as a destination
players:
  Ana: {at: {left: [{might: 1, id: near}]}, base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Resonating Strike targeting ally to left
expect:
  ally: {at: left, might: 4}
