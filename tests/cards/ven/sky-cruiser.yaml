title: A gear from hand is fired at a battlefield
players:
  Ana:
    base: [Sky Cruiser]
    hand: [Long Sword, Cleave]
  Bo:
    base: [{might: 5, id: home}]
    at: {left: [{might: 5, id: foe}]}
steps:
  - illegal: Ana activates Sky Cruiser targeting home
  - Ana activates Sky Cruiser targeting foe
expect:
  foe: {damage: 4}
  Long Sword: {at: trash}
  Cleave: {at: hand}
  Sky Cruiser: {exhausted: true}
  Ana: {paid: {energy: 1, power: 0}}
---
title: A spell is no ammunition
players:
  Ana:
    base: [Sky Cruiser]
    hand: [Cleave]
  Bo:
    at: {left: [{might: 5, id: foe}]}
steps:
  - illegal: Ana activates Sky Cruiser targeting foe
expect:
  foe: {damage: 0}
