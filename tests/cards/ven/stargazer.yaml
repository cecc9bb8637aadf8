title: The discount applies from the trash and not from hand
players:
  Ana:
    base: [Stargazer, {might: 2, id: ally}]
    hand: [Dragon Form]
  Bo: {}
steps:
  - Ana plays Dragon Form targeting ally
  - check:
      Ana: {paid: {energy: 3, power: 0}}
  - Ana plays Dragon Form from trash targeting ally with Flow
expect:
  Ana: {paid: {energy: 4, power: 0}}
---
title: The Energy cost stops at 1
players:
  Ana:
    base: [Stargazer]
    trash: [Lightning Rush]
  Bo: {}
steps:
  - Ana plays Lightning Rush from trash with Flow
expect:
  Ana: {paid: {energy: 1, power: 1}}
---
title: A spell given Flow by Kennen is discounted
players:
  Ana: {base: [Stargazer, Kennen Storm of Shuriken], trash: [Vengeance]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana moves Kennen Storm of Shuriken to left
  - settle
  - Ana plays Vengeance with Flow targeting foe
expect:
  Vengeance: {at: banishment}
  Ana: {paid: {energy: 2, power: 2}}
