title: Base Might is set to 5 under other changes, for the turn
players:
  Ana:
    base: [{might: 1, id: ally, buffed: true}]
    hand: [Dragon Form]
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Dragon Form targeting ally
  - Ana plays Dragon Form from trash targeting giant with Flow
  - settle
  - check:
      ally: {might: 6}
      giant: {might: 5}
      Ana: {paid: {energy: 6, power: 0}}
      Dragon Form: {at: banishment}
  - Ana ends the turn
expect:
  ally: {might: 2}
  giant: {might: 9}
---
title: It can shrink a damaged unit to death
players:
  Ana: {}
  Bo: {base: [{card: Mega-Mech, damage: 5}]}
steps:
  - Ana plays Dragon Form targeting Mega-Mech
expect:
  Mega-Mech: {at: trash}
