title: Played to a battlefield, he drags an enemy into a fight
players:
  Ana: {at: {left: [{might: 1, id: holder}]}}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Blitzcrank Impassive to left
  - resolve chain
  - check:
      foe: {at: left, role: attacker}
choices:
  - Ana targets foe with Blitzcrank Impassive
expect:
  foe: {at: trash}
  holder: {at: left}
  Blitzcrank Impassive: {has: [Tank]}
---
title: Played to the base, he pulls nobody
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Blitzcrank Impassive
expect:
  foe: {at: left}
---
title: He goes back to hand after holding
phase: start
players:
  Ana: {at: {left: [Blitzcrank Impassive]}}
  Bo: {}
expect:
  Blitzcrank Impassive: {at: hand}
  Ana: {points: 1}
