title: Your spell on him draws, your ability and their spell do not
players:
  Ana:
    legend: Blind Monk
    base: [Jae Medarda]
  Bo: {}
steps:
  - Ana activates legend targeting Jae Medarda
  - Ana plays Cleave targeting Jae Medarda
  - Bo responds with Feral Strength targeting Jae Medarda
expect:
  Ana: {drew: 1}
  Bo: {drew: 0}
---
title: Each execution that chooses him draws
players:
  Ana: {base: [Jae Medarda]}
  Bo: {}
steps:
  - Ana plays Feral Strength with Repeat targeting Jae Medarda then Jae Medarda
expect:
  Ana: {drew: 2}
