title: A discard brings a Clone
players:
  Ana:
    hand: [Zed From the Shadows, Cleave]
  Bo: {}
steps:
  - Ana plays Zed From the Shadows with the additional cost
expect:
  Cleave: {at: trash}
  Shadow Clone: {might: 0, at: base}
  Ana: {paid: {energy: 4, power: 1}}
---
title: No discard, no Clone
players:
  Ana:
    hand: [Zed From the Shadows, Cleave]
  Bo: {}
steps:
  - Ana plays Zed From the Shadows
expect:
  Cleave: {at: hand}
  Ana: {controls: {Shadow Clone: 0}}
