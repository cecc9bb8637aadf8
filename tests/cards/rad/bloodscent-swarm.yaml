title: A conquest lowers the cost and a hold does not
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana moves scout to right
  - settle
  - Ana plays Bloodscent Swarm
expect:
  Ana: {paid: {energy: 6, power: 2}}
---
title: Two conquests count twice
players:
  Ana:
    at: {left: [{might: 2, id: holder}], right: [{might: 2, id: scout}]}
    scored: [left, right]
    conquered: [left, right]
  Bo: {}
steps:
  - Ana plays Bloodscent Swarm
expect:
  Ana: {paid: {energy: 4, power: 2}}
---
title: Conquests stated in the position count
players:
  Ana:
    at: {left: [{might: 1, id: holder}]}
    scored: [left]
    conquered: [left]
  Bo: {}
steps:
  - Ana plays Bloodscent Swarm
expect:
  Ana: {paid: {energy: 6, power: 2}}
