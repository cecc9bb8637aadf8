title: One spell gets the discount, and a unit doesn't use it up
players:
  Ana: {}
  Bo: {at: {left: [{might: 20, id: giant}]}}
steps:
  - Ana plays Raging Firebrand
  - Ana plays Shipyard Skulker
  - Ana plays Final Spark targeting giant
  - check:
      Ana: {paid: {energy: 12, power: 1}}
  - Ana plays Incinerate targeting giant
expect:
  Ana: {paid: {energy: 14, power: 1}}
---
title: A countered spell uses the discount up, and Power is never reduced
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Raging Firebrand
  - Ana plays Progress Day
  - Bo responds with Wind Wall targeting Progress Day
  - Ana plays Consult the Past
expect:
  Ana: {paid: {energy: 11, power: 2}}
