title: Bo gets the Bird
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Walking Roost
expect:
  Bird: {controller: Bo, might: 1, has: [Deflect]}
  Ana: {controls: {Bird: 0}}
  Walking Roost: {has: [Deflect]}
---
title: The Bird is the opponent's play, so Vex stuns it
players:
  Ana:
    at: {left: [Vex Apathetic]}
  Bo: {}
steps:
  - Ana plays Walking Roost
expect:
  Bird: {controller: Bo, stunned: true}
