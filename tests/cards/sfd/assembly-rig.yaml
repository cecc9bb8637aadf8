title: Turns a dead unit into a Mech in base
players:
  Ana:
    base: [Assembly Rig]
    at: {left: [{might: 2, id: ally}]}
    trash: [Shipyard Skulker, Cleave]
  Bo: {}
steps:
  - Ana activates Assembly Rig
expect:
  Mech: {at: base, might: 3}
  Shipyard Skulker: {at: deck}
  Cleave: {at: trash}
  Assembly Rig: {exhausted: true}
  Ana: {paid: {energy: 1, power: 1}}
---
title: A spell in the trash will not pay
players:
  Ana:
    base: [Assembly Rig]
    trash: [Cleave]
  Bo: {}
steps:
  - illegal: Ana activates Assembly Rig
expect:
  Ana: {controls: {Mech: 0}}
