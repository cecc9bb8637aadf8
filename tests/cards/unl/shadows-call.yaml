title: Needs a friend that is not yet Temporary
players:
  Ana:
    base: [{might: 2, id: ally}, Sprite]
    hand: [Shadow's Call]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana plays Shadow's Call targeting Sprite
  - illegal: Ana plays Shadow's Call targeting foe
  - Ana plays Shadow's Call targeting ally
  - resolve
  - check:
      ally: {has: [Temporary]}
      Ana: {drew: 2}
  - Ana ends the turn
  - Bo ends the turn
expect:
  ally: {at: trash}
---
title: The cards come though the unit has gone
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Shadow's Call targeting ally
  - Bo responds with Gust targeting ally
expect:
  Ana: {drew: 2}
