title: Two enemy deaths in a turn make one Gold, and a friend's makes none
players:
  Ana:
    base: [{might: 1, id: ally}]
    at: {left: [Pyke Returned]}
  Bo:
    base: [{might: 1, id: foe}, {might: 1, id: other}]
steps:
  - Ana plays Vengeance targeting ally
  - settle
  - check:
      Ana: {controls: {Gold: 0}}
  - Ana plays Vengeance targeting foe
  - Ana plays Vengeance targeting other
expect:
  Ana: {controls: {Gold: 1}}
  Gold: {exhausted: true}
  Pyke Returned: {has: [Hidden, Backline]}
---
title: No Gold while he is in the base
players:
  Ana:
    base: [Pyke Returned]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - Ana plays Vengeance targeting foe
expect:
  Ana: {controls: {Gold: 0}}
---
title: Dying together with the enemy earns nothing
players:
  Ana:
    base: [Pyke Returned]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Pyke Returned to left
expect:
  guard: {at: trash}
  Ana: {controls: {Gold: 0}}
---
title: Two enemies dying together make one Gold
players:
  Ana:
    at: {left: [Pyke Returned]}
  Bo:
    base: [{might: 2, id: foe}, {might: 2, id: other}]
steps:
  - Ana plays Avalanche
expect:
  Ana: {controls: {Gold: 1}}
