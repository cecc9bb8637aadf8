title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Spinning Axe, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - check: {Spinning Axe: {has: [Quick-Draw, Temporary]}}
  - illegal: Ana equips Spinning Axe to foe
  - Ana equips Spinning Axe to ally
expect:
  Spinning Axe: {attached_to: ally}
  ally: {might: 5}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Attached on arrival, it outlasts the start of the next turn
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Spinning Axe
  - Ana ends the turn
  - Bo ends the turn
expect:
  Spinning Axe: {attached_to: ally}
  ally: {might: 5}
---
title: Left unattached, it dies
phase: start
players:
  Ana:
    base: [Spinning Axe]
  Bo: {}
steps:
  - settle
expect:
  Spinning Axe: {at: trash}
