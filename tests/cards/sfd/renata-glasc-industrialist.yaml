title: Her unit and gear tokens arrive ready, her cards do not
players:
  Ana:
    base: [Renata Glasc Industrialist]
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana plays Royal Guard
  - Ana plays Wages of Pain targeting guard
expect:
  Sand Soldier: {exhausted: false}
  Gold: {exhausted: false}
  Royal Guard: {exhausted: true}
---
title: An opponent's token is unaffected
players:
  Ana: {}
  Bo:
    base: [Renata Glasc Industrialist]
steps:
  - Ana plays Desert's Call
expect:
  Sand Soldier: {exhausted: true}
