title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Edge of Night, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - check: {Edge of Night: {has: [Hidden]}}
  - illegal: Ana equips Edge of Night to foe
  - Ana equips Edge of Night to ally
expect:
  Edge of Night: {attached_to: ally}
  ally: {might: 4}
  Ana: {paid: {energy: 0, power: 1}}
---
title: From facedown it attaches to a unit at that battlefield
players:
  Ana:
    base: [{might: 2, id: pal}]
    at: {left: [{might: 2, id: ally}]}
    hidden: {left: Edge of Night}
  Bo: {}
steps:
  - Ana plays Edge of Night from hidden
expect:
  Edge of Night: {attached_to: ally}
  ally: {might: 4}
  Ana: {paid: {energy: 0, power: 0}}
---
title: From hand it waits in base
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Edge of Night
expect:
  Edge of Night: {at: base, attached_to: none}
