title: One extra token a turn, ready like the original
players:
  Ana:
    at: {left: [Zilean Time Mage]}
  Bo: {}
steps:
  - Ana plays Sprite Fountain
  - settle
  - check:
      Ana: {controls: {Sprite: 2}}
      the new Sprite: {exhausted: false}
  - Ana plays Sprite Call
choices:
  - Ana accepts Zilean Time Mage
expect:
  Ana: {controls: {Sprite: 3}}
---
title: No extra token while he is in the base
players:
  Ana:
    base: [Zilean Time Mage]
  Bo: {}
steps:
  - Ana plays Sprite Call
expect:
  Ana: {controls: {Sprite: 1}}
---
title: Two Sprites become three
players:
  Ana:
    at: {left: [Zilean Time Mage]}
  Bo: {}
steps:
  - Ana plays Sprite Burst
choices:
  - Ana accepts Zilean
expect:
  Ana: {controls: {Sprite: 3}}
---
title: Gear tokens are not copied
players:
  Ana:
    at: {left: [Zilean Time Mage]}
  Bo: {}
steps:
  - Ana plays The Waters' Wage
expect:
  Ana: {controls: {Gold: 1}}
