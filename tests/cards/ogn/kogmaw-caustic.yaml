title: His death hits everything at his battlefield, friends included
players:
  Ana: {at: {right: [{might: 5, id: ally}]}}
  Bo:
    base: [{might: 5, id: reserve}]
    at: {left: [Kog'Maw Caustic, {might: 5, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting Kog'Maw Caustic
expect:
  guard: {damage: 4}
  ally: {damage: 0}
  reserve: {damage: 0}
---
title: Dying in a base hits nobody
players:
  Ana: {}
  Bo: {base: [Kog'Maw Caustic, {might: 5, id: reserve}]}
steps:
  - Ana plays Vengeance targeting Kog'Maw Caustic
expect:
  reserve: {damage: 0}
