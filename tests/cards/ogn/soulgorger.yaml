title: A dead unit returns for its Power alone
players:
  Ana: {trash: [Magma Wurm]}
  Bo: {}
steps:
  - Ana plays Soulgorger
choices:
  - Ana targets Magma Wurm with Soulgorger
expect:
  Magma Wurm: {at: base}
  Ana: {paid: {energy: 8, power: 3}}
---
title: Ana may decline, and spells and Bo's units are never on offer
players:
  Ana: {trash: [Shipyard Skulker, Consult the Past]}
  Bo: {trash: [Playful Phantom]}
steps:
  - Ana plays Soulgorger
expect:
  Playful Phantom: {at: trash}
  Ana: {drew: 0}
sometimes:
  - {Shipyard Skulker: {at: trash}}
  - {Shipyard Skulker: {at: base}}
---
title: The unit may be picked rather than targeted, and its place too
players:
  Ana: {trash: [Mountain Drake, Shipyard Skulker], at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Soulgorger
choices:
  - Ana picks Mountain Drake for Soulgorger
  - Ana picks left for Soulgorger
expect:
  Mountain Drake: {at: left}
