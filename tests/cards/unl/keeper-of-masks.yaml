title: Two copies join it, make no more, and all three expire
players:
  Ana:
    hand: [{card: Keeper of Masks, id: hero}]
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays hero to left
  - settle
  - check:
      Ana: {controls: {Keeper of Masks: 3}}
      the new Reflection: {at: left, might: 1, has: [Temporary]}
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {controls: {Keeper of Masks: 0}}
  hero: {at: trash, has: [Hidden, Temporary]}
---
title: Bounced before its trigger resolves, it leaves no Reflections
players:
  Ana:
    at: {left: [{might: 4, id: holder}]}
  Bo: {}
steps:
  - Ana plays Keeper of Masks to left
  - Bo responds with Gust targeting Keeper of Masks
expect:
  Ana: {controls: {Reflection: 0, Keeper of Masks: 0}}
---
title: Bounced before the copying, it leaves blank Reflections
players:
  Ana:
    at: {left: [{might: 4, id: holder}]}
  Bo: {}
steps:
  - Ana plays Keeper of Masks to left
  - resolve
  - Bo responds with Gust targeting Keeper of Masks
expect:
  Ana: {controls: {Reflection: 2, Keeper of Masks: 0}}
