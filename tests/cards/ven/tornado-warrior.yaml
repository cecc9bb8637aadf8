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
