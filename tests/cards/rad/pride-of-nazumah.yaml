title: Assault follows the unit's Shield for the turn
players:
  Ana:
    legend: Pride of Nazumah
    base: [Stalwart Poro]
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - illegal: Ana activates legend targeting guard
  - Ana activates legend targeting Stalwart Poro
  - settle
  - check:
      Stalwart Poro: {has: [Assault 1]}
      Pride of Nazumah: {exhausted: true}
      Ana: {paid: {energy: 1, power: 0}}
  - Ana plays Block targeting Stalwart Poro
  - settle
  - check:
      Stalwart Poro: {has: [Assault 4]}
  - Ana ends the turn
expect:
  Stalwart Poro: {lacks: [Assault]}
---
title: Used twice, it gives the Assault twice
players:
  Ana:
    legend: Pride of Nazumah
    base: [Towering Combatant]
  Bo: {}
steps:
  - Ana activates legend targeting Towering Combatant
  - Ana plays Heartening Soul
  - Ana activates legend ability 1 targeting Towering Combatant
expect:
  Towering Combatant: {has: [Assault 4]}
