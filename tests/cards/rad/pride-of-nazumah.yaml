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
