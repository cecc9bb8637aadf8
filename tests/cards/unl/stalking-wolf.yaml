title: Eats a lone Poro and takes its place in the fight
turn: Bo
players:
  Ana:
    at: {left: [Stalwart Poro]}
  Bo:
    base: [{might: 4, id: raider}]
steps:
  - Bo moves raider to left
  - Ana plays Stalking Wolf to left
expect:
  Stalwart Poro: {at: trash}
  Stalking Wolf: {at: left, has: [Ambush]}
  raider: {at: trash}
  Ana: {paid: {energy: 4, power: 1}}
---
title: Unplayable without an animal of Ana's own
players:
  Ana:
    base: [Shipyard Skulker]
    hand: [Stalking Wolf]
  Bo:
    base: [Stalwart Poro]
steps:
  - illegal: Ana plays Stalking Wolf
expect:
  Stalking Wolf: {at: hand}
---
title: An animal in base gives no way into a fight
players:
  Ana:
    base: [Stalwart Poro]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - illegal: Ana plays Stalking Wolf to left
  - Ana plays Stalking Wolf
expect:
  Stalking Wolf: {at: base}
  Stalwart Poro: {at: trash}
