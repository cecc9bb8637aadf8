title: One Sprite on arrival and a fresh one when the Fountain runs out
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Sprite Fountain
  - settle
  - check:
      Sprite: {at: base, exhausted: false, might: 3, has: [Temporary]}
  - Ana ends the turn
  - Bo ends the turn
expect:
  Sprite Fountain: {at: trash, has: [Temporary]}
  Ana: {controls: {Sprite: 1}}
  the new Sprite: {at: base, exhausted: false}
---
title: Returned to hand, it makes no second Sprite
players:
  Ana:
    base: [Sprite Fountain]
  Bo: {}
steps:
  - Ana plays Skystrike Squadron with the additional cost
expect:
  Sprite Fountain: {at: hand}
  Ana: {controls: {Sprite: 0}}
