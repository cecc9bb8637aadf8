title: A facedown card strengthens it for the turn, and a Hidden card from hand doesn't
players:
  Ana: {hidden: {left: Consult the Past}, at: {left: [Ember Monk]}}
  Bo: {}
steps:
  - Ana plays Pakaa Cub
  - resolve chain
  - check:
      Ember Monk: {might: 4}
  - Ana plays Consult the Past from hidden
  - resolve chain
  - check:
      Ember Monk: {might: 6}
  - Ana ends the turn
expect:
  Ember Monk: {might: 4}
---
title: A facedown unit counts, and hiding doesn't
players:
  Ana: {base: [Ember Monk], at: {left: [{might: 2, id: scout}]}, hidden: {left: Pakaa Cub}}
  Bo: {}
steps:
  - Ana plays Pakaa Cub from hidden
  - Ana hides Block at left
expect:
  Ember Monk: {might: 6}
