title: Jeweled Colossus comes into play with its keywords
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Jeweled Colossus
expect:
  Jeweled Colossus: {at: base, exhausted: true, might: 5, has: [Vision, Shield]}
  Ana: {paid: {energy: 5, power: 0}}
---
title: Playing Jeweled Colossus lets Ana recycle her top card or leave it
players:
  Ana: {deck: [Cleave, Defy]}
  Bo: {}
steps:
  - Ana plays Jeweled Colossus
sometimes:
  - {Ana: {deck_top: [Defy]}}
  - {Ana: {deck_top: [Cleave, Defy]}}
