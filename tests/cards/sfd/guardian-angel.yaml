title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Guardian Angel, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Guardian Angel to foe
  - Ana equips Guardian Angel to ally
expect:
  Guardian Angel: {attached_to: ally}
  ally: {might: 3}
  Ana: {paid: {energy: 0, power: 1}}
---
title: It dies in the wearer's place
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard, equipment: [Guardian Angel]}]}
steps:
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {at: base, exhausted: true, damage: 0, might: 2}
  Guardian Angel: {at: trash}
---
title: It does not save a neighbor
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard, equipment: [Guardian Angel]}, {might: 2, id: foe}]}
steps:
  - Ana plays Hextech Ray targeting foe
expect:
  foe: {at: trash}
  Guardian Angel: {attached_to: guard}
---
title: Two of them give two lives
players:
  Ana: {}
  Bo: {base: [{might: 2, id: knight, equipment: [Guardian Angel, Guardian Angel]}]}
steps:
  - Ana plays Vengeance targeting knight
expect:
  knight: {at: base, might: 3}
  Bo: {controls: {Guardian Angel: 1}}
