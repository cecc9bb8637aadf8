title: It trades blows with the enemy that is outside the base
players:
  Ana: {}
  Bo:
    base: [{might: 4, id: reserve}]
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana plays Carnivorous Snapvine
expect:
  guard: {at: trash}
  reserve: {at: base, damage: 0}
  Carnivorous Snapvine: {at: base, damage: 4}
---
title: Gone in response, it deals nothing
players:
  Ana: {}
  Bo: {at: {left: [{might: 7, id: guard}]}}
steps:
  - Ana plays Carnivorous Snapvine
  - Ana responds with Retreat targeting Carnivorous Snapvine
expect:
  guard: {damage: 0}
