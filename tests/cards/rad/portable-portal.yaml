title: A unit there is readied for a Power and gains Ganking
players:
  Ana:
    base: [{might: 2, id: tired, exhausted: true}]
    at: {left: [{might: 2, id: holder, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Portable Portal to left
choices:
  - Ana accepts Portable Portal
expect:
  holder: {exhausted: false, has: [Ganking]}
  tired: {exhausted: true, lacks: [Ganking]}
  Ana: {paid: {energy: 2, power: 1}}
  Portable Portal: {has: [Deploy]}
---
title: Enemies there gain nothing
players:
  Ana:
    at: {left: [Portable Portal]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
expect:
  guard: {lacks: [Ganking]}
---
title: Portable Portal dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Portable Portal]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Portable Portal: {at: trash}
  Bo: {points: 1}
