title: The replacement may cost no more of either resource than the victim
players:
  Ana:
    base: [Vanguard Sergeant]
    trash: [Shipyard Skulker, Playful Phantom, Sinister Poro]
    hand: [Heedless Resurrection]
  Bo: {}
steps:
  - illegal: Ana plays Heedless Resurrection targeting Playful Phantom
  - illegal: Ana plays Heedless Resurrection targeting Sinister Poro
  - Ana plays Heedless Resurrection targeting Shipyard Skulker
expect:
  Vanguard Sergeant: {at: trash}
  Shipyard Skulker: {at: base}
  Ana: {paid: {energy: 2, power: 1}}
  Heedless Resurrection: {has: [Reaction]}
---
title: The victim cannot be the unit that comes back
players:
  Ana:
    base: [Shipyard Skulker]
    hand: [Heedless Resurrection]
  Bo: {}
steps:
  - illegal: Ana plays Heedless Resurrection targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: base}
---
title: The replacement can take over a lone victim's battlefield
players:
  Ana:
    at: {left: [Playful Phantom]}
    base: [Recruit]
    trash: [Shipyard Skulker]
  Bo: {}
steps:
  - Ana plays Heedless Resurrection targeting Shipyard Skulker
choices:
  - Ana picks Playful Phantom for Heedless Resurrection
  - Ana picks left for Shipyard Skulker
expect:
  Shipyard Skulker: {at: left}
  left: {controller: Ana}
