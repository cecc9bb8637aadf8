title: The victim's controller may let it lie
players:
  Ana: {}
  Bo:
    base: [{might: 9, id: foe}]
steps:
  - Ana plays Dancing Grenade targeting foe
choices:
  - Bo declines Dancing Grenade
expect:
  foe: {damage: 2}
  Dancing Grenade: {at: trash}
  Ana: {paid: {energy: 2, power: 1}}
---
title: Thrown back and forth, it hits harder each time
players:
  Ana:
    base: [{might: 9, id: ally}]
  Bo:
    base: [{might: 9, id: foe}, {might: 9, id: giant}]
steps:
  - Ana plays Dancing Grenade targeting foe
choices:
  - Bo accepts Dancing Grenade
  - Bo targets ally with Dancing Grenade
  - Ana accepts Dancing Grenade
  - Ana targets giant with Dancing Grenade
  - Bo declines Dancing Grenade
expect:
  foe: {damage: 2}
  ally: {damage: 3}
  giant: {damage: 4}
  Ana: {paid: {energy: 2, power: 2}, trash: 1}
  Bo: {paid: {energy: 0, power: 1}}
