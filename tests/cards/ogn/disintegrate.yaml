title: A kill draws a card
players:
  Ana: {hand: [Disintegrate]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Disintegrate targeting reserve
  - Ana plays Disintegrate targeting guard
expect:
  guard: {at: trash}
  Ana: {drew: 1}
  Disintegrate: {has: [Action]}
---
title: A survivor draws nothing
players:
  Ana: {}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana plays Disintegrate targeting guard
expect:
  guard: {at: left, damage: 3}
  Ana: {drew: 0}
---
title: A death that the Hourglass replaces draws nothing
players:
  Ana: {}
  Bo: {base: [Zhonyas Hourglass], at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Disintegrate targeting guard
expect:
  guard: {at: base}
  Ana: {drew: 0}
---
title: Finishing off a wounded unit counts, and so does a token
players:
  Ana: {}
  Bo: {at: {left: [{might: 5, id: guard, damage: 2}, Recruit]}}
steps:
  - Ana plays Disintegrate targeting guard
  - Ana plays Disintegrate targeting Recruit
expect:
  Ana: {drew: 2}
---
title: A later spell's kill is not its kill
players:
  Ana: {}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana plays Disintegrate targeting guard
  - Ana plays Stupefy targeting guard
expect:
  guard: {at: trash}
  Ana: {drew: 1}
---
title: Repeated on one unit, the hits add up to a kill
players:
  Ana: {base: [Temporal Portal]}
  Bo: {at: {left: [{might: 6, id: guard}]}}
steps:
  - Ana activates Temporal Portal
  - Ana plays Disintegrate targeting guard then guard with Repeat
expect:
  guard: {at: trash}
never:
  - {Ana: {drew: 0}}
---
title: Repeated on two units, it draws for each
players:
  Ana: {base: [Temporal Portal]}
  Bo: {at: {left: [{might: 3, id: guard}, {might: 2, id: archer}]}}
steps:
  - Ana activates Temporal Portal
  - Ana plays Disintegrate targeting guard then archer with Repeat
expect:
  Ana: {drew: 2}
