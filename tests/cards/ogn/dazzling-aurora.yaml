title: The first unit in the deck comes in free as Ana's turn ends
players:
  Ana:
    base: [Dazzling Aurora]
    deck: [Cleave, Mountain Drake, Playful Phantom]
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Mountain Drake: {at: base}
  Cleave: {at: deck}
  Ana: {paid: {energy: 0, power: 0}, deck_top: [Playful Phantom], revealed: [Cleave, Mountain Drake]}
---
title: The end of Bo's turn does nothing
turn: Bo
players:
  Ana: {base: [Dazzling Aurora], deck: [Mountain Drake]}
  Bo: {}
steps:
  - Bo ends the turn
expect:
  Mountain Drake: {at: hand}
---
title: With no unit in the deck there is no Burn Out
players:
  Ana: {base: [Dazzling Aurora], deck: [Cleave, Gust], deck_size: 2}
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Ana: {deck: 2}
  Bo: {points: 0}
---
title: It stops at a Nocturne who takes his own way out
players:
  Ana: {base: [Dazzling Aurora], deck: [Nocturne Horrifying, Mountain Drake]}
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Mountain Drake: {at: deck}
sometimes:
  - {Nocturne Horrifying: {at: base}, Ana: {paid: {energy: 0, power: 1}}}
  - {Nocturne Horrifying: {at: base}, Ana: {paid: {energy: 0, power: 0}}}
---
title: Deadbloom Predator can attack at the end of the turn
players:
  Ana: {base: [Dazzling Aurora], deck: [Deadbloom Predator]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana ends the turn
choices:
  - Ana picks left for Dazzling Aurora
expect:
  guard: {at: trash}
  Ana: {points: 1}
