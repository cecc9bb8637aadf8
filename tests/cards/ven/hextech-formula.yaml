title: It arrives exhausted
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Hextech Formula
expect:
  Hextech Formula: {exhausted: true}
---
title: Empowers another gear, not itself or a unit
players:
  Ana:
    base: [Hextech Formula, Rage Amplifier, {might: 2, id: ally}]
  Bo: {}
steps:
  - illegal: Ana activates Hextech Formula targeting Hextech Formula
  - illegal: Ana activates Hextech Formula targeting ally
  - Ana activates Hextech Formula targeting Rage Amplifier
expect:
  Rage Amplifier: {empowered: true}
  ally: {might: 4}
  Hextech Formula: {exhausted: true}
  Ana: {paid: {energy: 0, power: 0}}
