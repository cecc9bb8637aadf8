title: From facedown it empowers a neighbour until the turn ends
players:
  Ana:
    at: {left: [Solari Sunhawk]}
    hidden: {left: Tornado Warrior}
  Bo: {}
steps:
  - Ana plays Tornado Warrior from hidden to left
  - settle
  - check:
      Solari Sunhawk: {empowered: true, might: 4}
      Tornado Warrior: {empowered: false, has: [Hidden]}
  - Ana ends the turn
choices:
  - Ana targets Solari Sunhawk with Tornado Warrior
expect:
  Solari Sunhawk: {empowered: false, might: 3}
---
title: From hand it empowers nothing
players:
  Ana:
    at: {left: [Solari Sunhawk]}
  Bo: {}
steps:
  - Ana plays Tornado Warrior to left
expect:
  Solari Sunhawk: {empowered: false}
  Tornado Warrior: {at: left, empowered: false}
---
title: It can empower the battlefield itself
players:
  Ana: {at: {left: [{might: 2, id: keeper}]}, hidden: {left: Tornado Warrior}}
  Bo: {at: {right: [{might: 4, id: foe}]}}
steps:
  - Ana plays Tornado Warrior from hidden to left
  - Ana plays Shock Blast targeting foe
choices:
  - Ana targets left with Tornado Warrior
expect:
  Ana: {paid: {energy: 1, power: 1}}
---
title: Tornado Warrior can be hidden for one Power
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Tornado Warrior at left
expect:
  Tornado Warrior: {at: hidden}
  Ana: {paid: {energy: 0, power: 1}}
