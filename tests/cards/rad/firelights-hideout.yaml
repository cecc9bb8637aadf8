title: After a conquest only the next unit can accelerate
battlefields: {left: Firelights' Hideout}
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - settle
  - Ana plays Shipyard Skulker with Accelerate
  - illegal: Ana plays Vanguard Sergeant with Accelerate
expect:
  Shipyard Skulker: {exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
---
title: The granted Accelerate is paid in the unit's own domain
battlefields: {left: Firelights' Hideout}
players:
  Ana:
    base: [{might: 2, id: ally}]
    runes: {Chaos: 4}
  Bo: {}
steps:
  - Ana moves ally to left
  - settle
  - Ana plays Shipyard Skulker with Accelerate
expect:
  Shipyard Skulker: {exhausted: false}
  Ana: {runes: 3}
