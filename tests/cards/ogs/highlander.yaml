title: The chosen unit escapes one death, and not a second
players:
  Ana: {base: [{might: 2, id: foe}]}
  Bo: {at: {left: [{might: 3, id: guard}]}, hand: [Highlander]}
steps:
  - Ana plays Hextech Ray targeting guard
  - illegal: Bo responds with Highlander targeting foe
  - Bo responds with Highlander targeting guard
  - resolve chain
  - check:
      guard: {at: base, exhausted: true, damage: 0}
  - Ana plays Vengeance targeting guard
expect:
  guard: {at: trash}
  Highlander: {has: [Reaction]}
---
title: The protection lapses with the turn
players:
  Ana: {at: {left: [{might: 3, id: ally}]}}
  Bo: {}
steps:
  - Ana plays Highlander targeting ally
  - Ana ends the turn
  - Bo plays Hextech Ray targeting ally
expect:
  ally: {at: trash}
---
title: With the Hourglass as well, the unused protection waits for a second death
players:
  Ana: {}
  Bo: {base: [Zhonyas Hourglass, {might: 3, id: guard}]}
steps:
  - Ana plays Vengeance targeting guard
  - Bo responds with Highlander targeting guard
  - Ana plays Vengeance targeting guard
choices:
  - Bo applies Zhonyas Hourglass first
expect:
  guard: {at: base}
  Zhonyas Hourglass: {at: trash}
