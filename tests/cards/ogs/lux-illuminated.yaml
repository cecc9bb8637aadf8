title: A 5-cost spell gives her 3 for the turn, and a 4-cost one doesn't
players:
  Ana: {base: [Lux Illuminated]}
  Bo: {at: {left: [{might: 9, id: giant}]}}
steps:
  - Ana plays Consult the Past
  - resolve chain
  - check:
      Lux Illuminated: {might: 5}
  - Ana plays Falling Comet targeting giant
  - resolve chain
  - check:
      Lux Illuminated: {might: 8}
  - Ana ends the turn
expect:
  Lux Illuminated: {might: 5}
---
title: The printed cost is what counts
players:
  Ana: {base: [Lux Illuminated]}
  Bo: {at: {left: [{might: 9, id: giant}]}}
steps:
  - Ana plays Sky Splitter targeting giant
expect:
  Lux Illuminated: {might: 8}
  Ana: {paid: {energy: 3, power: 1}}
