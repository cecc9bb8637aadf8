title: Seen on top of the deck, he can come in for one Power
players:
  Ana: {deck: [Nocturne Horrifying, Cleave, Gust]}
  Bo: {}
steps:
  - Ana plays Stacked Deck
expect:
  Nocturne Horrifying: {has: [Ganking]}
sometimes:
  - {Nocturne Horrifying: {at: base}, Cleave: {at: hand}, Ana: {paid: {energy: 1, power: 1}}}
  - {Nocturne Horrifying: {at: hand}, Ana: {paid: {energy: 1, power: 0}}}
---
title: Being revealed works as well
players:
  Ana: {base: [{might: 1, id: raider}]}
  Bo:
    deck: [Nocturne Horrifying, Cleave, Gust, Charm, Flash]
    at: {left: [Teemo Strategist]}
steps:
  - Ana moves raider to left
sometimes:
  - {Nocturne Horrifying: {at: base}, Bo: {paid: {energy: 0, power: 1}}}
  - {Nocturne Horrifying: {at: deck}}
---
title: Being drawn doesn't
players:
  Ana: {deck: [Nocturne Horrifying]}
  Bo: {}
steps:
  - Ana plays Consult the Past
expect:
  Nocturne Horrifying: {at: hand}
---
title: Each question can be answered by itself
players:
  Ana: {deck: [Nocturne Horrifying]}
  Bo: {}
steps:
  - Ana plays Mystic Poro
choices:
  - Ana accepts Nocturne Horrifying
  - Ana declines Nocturne Horrifying
expect:
  Nocturne Horrifying: {at: banishment}
---
title: Vision finds him, and two yeses bring him in
players:
  Ana: {deck: [Nocturne Horrifying]}
  Bo: {}
steps:
  - Ana plays Mystic Poro
choices:
  - Ana accepts Nocturne Horrifying
  - Ana accepts Nocturne Horrifying
expect:
  Nocturne Horrifying: {at: base}
