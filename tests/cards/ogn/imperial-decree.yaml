title: Fresh damage kills on either side, and old damage doesn't
players:
  Ana: {at: {left: [{might: 5, id: ally}]}}
  Bo:
    base: [{might: 5, id: reserve, damage: 1}]
    at: {right: [{might: 9, id: giant}]}
steps:
  - Ana plays Imperial Decree
  - Ana plays Flurry of Blades
expect:
  ally: {at: trash}
  giant: {at: trash}
  reserve: {at: base}
  Imperial Decree: {has: [Action]}
---
title: It is over by the next turn
players:
  Ana: {at: {left: [{might: 5, id: ally}]}}
  Bo: {}
steps:
  - Ana plays Imperial Decree
  - Ana ends the turn
  - Bo plays Flurry of Blades
expect:
  ally: {at: left, damage: 1}
---
title: Combat damage kills the survivor before it can conquer
players:
  Ana: {base: [{might: 5, id: brute}]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana plays Imperial Decree
  - Ana moves brute to left
expect:
  brute: {at: trash}
  guard: {at: trash}
  Ana: {points: 0}
---
title: The Hourglass stops the lethal damage but not the Decree
players:
  Ana: {}
  Bo: {base: [Zhonyas Hourglass], at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Imperial Decree
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {at: trash}
  Zhonyas Hourglass: {at: trash}
