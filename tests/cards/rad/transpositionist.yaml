title: A returned unit makes way for a strictly smaller one, free
players:
  Ana:
    base: [Transpositionist, {might: 4, id: brute}]
    hand: [Shipyard Skulker, Vanguard Sergeant]
  Bo: {}
steps:
  - Ana activates Transpositionist targeting brute
expect:
  brute: {at: hand}
  Vanguard Sergeant: {at: hand}
  Transpositionist: {exhausted: true}
  Ana: {paid: {energy: 0, power: 1}}
sometimes:
  - Shipyard Skulker: {at: base}
  - Shipyard Skulker: {at: hand}
---
title: A pumped unit can be replayed itself
players:
  Ana:
    base: [Transpositionist, {card: Shipyard Skulker, buffed: true}]
  Bo: {}
steps:
  - Ana activates Transpositionist targeting Shipyard Skulker
choices:
  - Ana picks Shipyard Skulker for Transpositionist
expect:
  Shipyard Skulker: {at: base, buffed: false}
---
title: With the target gone no unit is played
players:
  Ana:
    base: [Transpositionist]
    at: {left: [{might: 3, id: holder}]}
    hand: [Stalwart Poro]
  Bo: {}
steps:
  - Ana activates Transpositionist targeting holder
  - Bo responds with Gust targeting holder
expect:
  Stalwart Poro: {at: hand}
---
title: The step may say where the new unit enters
players:
  Ana:
    base: [Transpositionist]
    at: {left: [{might: 4, id: holder}]}
    hand: [Shipyard Skulker]
  Bo: {}
steps:
  - Ana activates Transpositionist targeting holder
choices:
  - Ana picks Shipyard Skulker for Transpositionist
  - Ana picks left for Transpositionist
expect:
  Shipyard Skulker: {at: left}
