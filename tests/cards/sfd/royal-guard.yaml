title: The soldier arrives beside him
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Royal Guard to left
expect:
  Sand Soldier: {at: left, might: 2, exhausted: true}
---
title: Bounced in response, he brings no soldier
players:
  Ana: {at: {left: [{might: 5, id: keeper}]}}
  Bo: {}
steps:
  - Ana plays Royal Guard to left
  - Bo responds with Gust targeting Royal Guard
expect:
  Ana: {controls: {Sand Soldier: 0}}
