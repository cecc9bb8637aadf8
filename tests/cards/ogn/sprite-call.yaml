title: The Sprite arrives ready
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Sprite Call
expect:
  Sprite: {at: base, exhausted: false, might: 3, has: [Temporary]}
  Ana: {controls: {Sprite: 1}}
  Sprite Call: {has: [Hidden, Action]}
---
title: From facedown it arrives at that battlefield
players:
  Ana: {hidden: {left: Sprite Call}, at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Sprite Call from hidden
expect:
  Sprite: {at: left}
  Ana: {paid: {energy: 0, power: 0}}
---
title: The step may say where the Sprite goes
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Sprite Call to left
expect:
  Sprite: {at: left}
