title: A kill by the spell itself pays a Gold
players:
  Ana:
    base: [{might: 3, id: ally}]
    hand: [Deadly Flourish]
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - illegal: Ana plays Deadly Flourish targeting ally
  - Ana plays Deadly Flourish targeting foe
expect:
  foe: {at: trash}
  Gold: {exhausted: true, controller: Ana}
---
title: A later death in the same turn pays too
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana plays Deadly Flourish targeting foe
  - settle
  - check:
      foe: {damage: 3}
      Ana: {controls: {Gold: 0}}
  - Ana plays Vengeance targeting foe
expect:
  Ana: {controls: {Gold: 1}}
---
title: A death on the next turn pays nothing
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana plays Deadly Flourish targeting foe
  - Ana ends the turn
  - Bo plays Vengeance targeting foe
expect:
  foe: {at: trash}
  Ana: {controls: {Gold: 0}}
---
title: A saved unit pays no Gold
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: foe}, Zhonya's Hourglass]
steps:
  - Ana plays Deadly Flourish targeting foe
expect:
  foe: {at: base}
  Ana: {controls: {Gold: 0}}
---
title: Two copies pay two Gold for one death
players:
  Ana: {}
  Bo:
    base: [{might: 6, id: foe}]
steps:
  - Ana plays Deadly Flourish targeting foe
  - Ana plays Deadly Flourish targeting foe
expect:
  Ana: {controls: {Gold: 2}}
