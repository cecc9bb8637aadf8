title: Buffed for one more Energy
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Sea Monkey with the additional cost
expect:
  Sea Monkey: {buffed: true, might: 3}
  Ana: {paid: {energy: 3, power: 0}}
---
title: Plain at its usual cost
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Sea Monkey
expect:
  Sea Monkey: {buffed: false}
  Ana: {paid: {energy: 2, power: 0}}
