title: A 5-cost spell draws, but not a cheaper one or a unit
players:
  Ana: {legend: Lady of Luminosity}
  Bo: {at: {left: [{might: 20, id: giant}]}}
steps:
  - Ana plays Disintegrate targeting giant
  - Ana plays Playful Phantom
  - resolve chain
  - check:
      Ana: {drew: 0}
  - Ana plays Falling Comet targeting giant
expect:
  Ana: {drew: 1}
---
title: A countered spell draws nothing
players:
  Ana: {legend: Lady of Luminosity}
  Bo: {}
steps:
  - Ana plays Progress Day
  - Bo responds with Wind Wall targeting Progress Day
expect:
  Ana: {drew: 0}
