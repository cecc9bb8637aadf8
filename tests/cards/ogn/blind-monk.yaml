title: One Energy buffs a unit of Ana's
players:
  Ana: {legend: Blind Monk, base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana activates legend targeting foe
  - Ana activates legend targeting ally
expect:
  ally: {buffed: true}
  Blind Monk: {exhausted: true}
  Ana: {paid: {energy: 1, power: 0}}
