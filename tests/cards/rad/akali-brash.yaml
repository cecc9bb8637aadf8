title: Her first move pays for a spell
players:
  Ana:
    exhausted_runes: {Calm: 1}
    base: [Akali Brash]
    hand: [Hextech Ray]
  Bo:
    at: {right: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Hextech Ray targeting guard
  - Ana moves Akali Brash to left
  - settle
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {at: trash}
  Ana: {deck: 30, runes: 1}
---
title: Her second move offers the top card, and her third nothing
players:
  Ana:
    base: [Akali Brash]
    deck: [Shipyard Skulker, Gust]
  Bo: {}
steps:
  - Ana moves Akali Brash to left
  - settle
  - Ana plays Flash targeting Akali Brash
  - settle
  - check:
      Shipyard Skulker: {at: banishment}
  - Ana plays Shipyard Skulker from banishment
  - Ana plays Ride the Wind targeting Akali Brash to right
expect:
  Shipyard Skulker: {at: base}
  Gust: {at: deck}
  Ana: {paid: {energy: 7, power: 1}}
---
title: Moves made before count toward the second
players:
  Ana:
    at: {left: [{card: Akali Brash, moved: 1}]}
    deck: [Shipyard Skulker]
  Bo: {}
steps:
  - Ana moves Akali Brash to base
expect:
  Shipyard Skulker: {at: banishment}
  Ana: {pool: {energy: 0}}
