title: Cheaper with an empowered gear
players:
  Ana:
    base: [{card: Tools of Empire, empowered: true}]
    hand: [Shock Blast]
  Bo:
    base: [{might: 5, id: home}]
    at: {left: [{might: 5, id: foe}]}
steps:
  - illegal: Ana plays Shock Blast targeting home
  - Ana plays Shock Blast targeting foe
expect:
  foe: {damage: 4}
  Ana: {paid: {energy: 1, power: 1}}
  Shock Blast: {has: [Action]}
---
title: An empowered enemy gives no discount
players:
  Ana: {}
  Bo:
    at: {left: [{might: 5, id: foe, empowered: true}]}
steps:
  - Ana plays Shock Blast targeting foe
expect:
  foe: {damage: 4}
  Ana: {paid: {energy: 3, power: 1}}
---
title: An empowered legend counts
players:
  Ana: {legend: {card: Matriarch of War, empowered: true}}
  Bo: {at: {left: [{might: 4, id: foe}]}}
steps:
  - Ana plays Shock Blast targeting foe
expect:
  Ana: {paid: {energy: 1, power: 1}}
