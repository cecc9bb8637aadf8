title: Units leave Ana's trash and can be played at full price
players:
  Ana:
    trash: [Shipyard Skulker, Cleave]
    banishment: [Playful Phantom]
  Bo:
    trash: [Stalwart Poro]
steps:
  - Ana plays Cursed Sarcophagus
  - settle
  - check:
      Shipyard Skulker: {at: banishment}
      Cleave: {at: trash}
      Stalwart Poro: {at: trash}
  - Ana activates Cursed Sarcophagus
expect:
  Shipyard Skulker: {at: base}
  Playful Phantom: {at: banishment}
  Cursed Sarcophagus: {exhausted: true}
  Ana: {paid: {energy: 7, power: 1}}
---
title: The unit to play may be named in the step
players:
  Ana:
    base: [{card: Cursed Sarcophagus, banished_with: [Shipyard Skulker, Playful Phantom]}]
  Bo: {}
steps:
  - Ana activates Cursed Sarcophagus targeting Playful Phantom
expect:
  Playful Phantom: {at: base}
  Shipyard Skulker: {at: banishment}
---
title: The unit to play may be picked
players:
  Ana:
    base: [{card: Cursed Sarcophagus, banished_with: [Shipyard Skulker, Playful Phantom]}]
  Bo: {}
steps:
  - Ana activates Cursed Sarcophagus
choices:
  - Ana picks Playful Phantom for Cursed Sarcophagus
expect:
  Playful Phantom: {at: base}
  Shipyard Skulker: {at: banishment}
  Ana: {paid: {energy: 5, power: 0}}
