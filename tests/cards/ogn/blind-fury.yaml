title: Ana gets Bo's top card for free
players:
  Ana: {}
  Bo: {deck: [Playful Phantom]}
steps:
  - Ana plays Blind Fury
expect:
  Playful Phantom: {at: Ana's base, controller: Ana}
  Ana: {paid: {energy: 4, power: 2}}
  Bo: {revealed: [Playful Phantom]}
  Blind Fury: {has: [Action]}
---
title: The card she passes over goes under its deck
players:
  Ana: {}
  Bo: {deck: [Playful Phantom]}
  Cy: {deck: [Shipyard Skulker, Cleave]}
steps:
  - Ana plays Blind Fury
choices:
  - Ana picks Playful Phantom for Blind Fury
expect:
  Playful Phantom: {controller: Ana}
  Shipyard Skulker: {at: deck}
  Cy: {deck_top: [Cleave]}
---
title: A borrowed spell works for Ana and goes to Bo's trash
players:
  Ana: {}
  Bo: {deck: [Consult the Past]}
steps:
  - Ana plays Blind Fury
expect:
  Ana: {drew: 2, trash: 1}
  Bo: {drew: 0, trash: 1}
---
title: A spell with no legal target stays banished
players:
  Ana: {}
  Bo: {deck: [Hextech Ray]}
steps:
  - Ana plays Blind Fury
expect:
  Hextech Ray: {at: banishment}
---
title: Bo's Nocturne can slip away as he reveals it
players:
  Ana: {}
  Bo: {deck: [Nocturne Horrifying]}
steps:
  - Ana plays Blind Fury
sometimes:
  - {Nocturne Horrifying: {at: base, controller: Bo}}
  - {Nocturne Horrifying: {at: base, controller: Ana}}
