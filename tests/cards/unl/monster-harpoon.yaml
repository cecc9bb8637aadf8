title: Four damage with a facedown card of your own
players:
  Ana:
    at: {right: [{might: 2, id: ally}]}
    hidden: {right: Hidden Blade}
  Bo:
    at: {left: [{might: 7, id: guard}]}
steps:
  - Ana plays Monster Harpoon targeting guard
expect:
  guard: {damage: 4}
---
title: Two when the facedown card is theirs
players:
  Ana:
    hand: [Monster Harpoon]
  Bo:
    base: [{might: 7, id: foe}]
    at: {left: [{might: 7, id: guard}]}
    hidden: {left: Hidden Blade}
steps:
  - illegal: Ana plays Monster Harpoon targeting foe
  - Ana plays Monster Harpoon targeting guard
expect:
  guard: {damage: 2}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Monster Harpoon]
  Bo: {}
expect:
  Monster Harpoon: {has: [Action]}
---
title: The facedown card is counted on resolution
players:
  Ana:
    at: {right: [{might: 3, id: holder}]}
    hidden: {right: Lotus Trap}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Monster Harpoon targeting giant
  - Ana responds with Lotus Trap from hidden targeting holder
expect:
  giant: {damage: 2}
