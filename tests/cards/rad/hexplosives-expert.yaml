title: It plants a Bomb for an Energy and a Power
players:
  Ana:
    legend: Hexplosives Expert
  Bo: {}
steps:
  - Ana activates legend
choices:
  - Ana picks right for Hexplosives Expert
expect:
  Bomb: {at: right}
  Hexplosives Expert: {exhausted: true}
  Ana: {paid: {energy: 1, power: 1}, controls: {Bomb: 1}}
---
title: The battlefield may be named in the step
players:
  Ana:
    legend: Hexplosives Expert
  Bo: {}
steps:
  - Ana activates legend to right
expect:
  Bomb: {at: right}
