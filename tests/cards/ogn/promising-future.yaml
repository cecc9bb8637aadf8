title: Each player plays one of five cards and pays only its Power
players:
  Ana: {deck: [Cleave, Gust, Charm, Flash, Magma Wurm, Stupefy]}
  Bo: {deck: [Playful Phantom, Defy, Block, Rebuke, Wallop, Discipline]}
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Magma Wurm for Promising Future
  - Bo picks Playful Phantom for Promising Future
expect:
  Magma Wurm: {at: Ana's base}
  Playful Phantom: {at: Bo's base}
  Ana: {paid: {energy: 5, power: 2}, deck_top: [Stupefy]}
  Bo: {paid: {energy: 0, power: 0}, deck_top: [Discipline]}
---
title: Ana's counterspell can stop the spell that Bo found
players:
  Ana: {deck: [Wind Wall]}
  Bo: {deck: [Consult the Past]}
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Wind Wall for Promising Future
  - Bo picks Consult the Past for Promising Future
expect:
  Bo: {drew: 0}
  Consult the Past: {at: trash}
---
title: Bo's counterspell comes too early to have a target
players:
  Ana: {deck: [Consult the Past]}
  Bo: {deck: [Wind Wall]}
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Consult the Past for Promising Future
  - Bo picks Wind Wall for Promising Future
expect:
  Ana: {drew: 2}
  Wind Wall: {at: banishment}
---
title: Repeated, it plays each banished card once
players:
  Ana: {base: [Temporal Portal], deck: [Shipyard Skulker, Cleave, Cleave, Cleave, Cleave, Mountain Drake]}
  Bo: {deck_size: 0}
steps:
  - Ana activates Temporal Portal
  - Ana plays Promising Future with Repeat
choices:
  - Ana picks Shipyard Skulker for Promising Future
  - Ana picks Mountain Drake for Promising Future
expect:
  Shipyard Skulker: {at: base}
  Mountain Drake: {at: base}
