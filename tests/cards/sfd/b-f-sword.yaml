title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [B.F. Sword, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips B.F. Sword to foe
  - Ana equips B.F. Sword to ally
expect:
  B.F. Sword: {attached_to: ally}
  ally: {might: 5}
  Ana: {paid: {energy: 0, power: 1}}
