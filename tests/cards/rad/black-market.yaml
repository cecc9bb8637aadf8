title: Each player buys one card on their own turn, whoever controls it
battlefields: {left: Black Market}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana activates Black Market
  - illegal: Ana activates Black Market
  - Ana ends the turn
  - Bo activates Black Market
expect:
  Ana: {drew: 1, paid: {energy: 0, power: 2}}
  Bo: {drew: 2, paid: {energy: 0, power: 2}}
---
title: It cannot be used in a showdown
battlefields: {left: Black Market}
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana moves ally to right
  - illegal: Ana activates Black Market
  - settle
  - Ana activates Black Market
expect:
  Ana: {drew: 1}
