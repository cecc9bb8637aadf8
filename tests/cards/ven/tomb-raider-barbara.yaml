title: On seven runes she kills an ordinary enemy gear
players:
  Ana:
    runes: {Calm: 7}
    base: [Long Sword]
  Bo:
    base: [Seal of Rage]
steps:
  - Ana plays Tomb-Raider Barbara
expect:
  Seal of Rage: {at: trash}
  Long Sword: {at: base}
---
title: An empowered gear only loses its status
players:
  Ana:
    runes: {Calm: 7}
  Bo:
    base: [{card: Tools of Empire, empowered: true}]
steps:
  - Ana plays Tomb-Raider Barbara
expect:
  Tools of Empire: {at: base, empowered: false}
---
title: On six runes nothing happens
players:
  Ana:
    runes: {Calm: 6}
  Bo:
    base: [Seal of Rage]
steps:
  - Ana plays Tomb-Raider Barbara
expect:
  Seal of Rage: {at: base}
