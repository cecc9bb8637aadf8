title: It brings Ana's unit home for 1 Energy
players:
  Ana:
    base: [The Syren, {might: 2, id: reserve}]
    at: {left: [{might: 2, id: ally}]}
  Bo: {at: {right: [{might: 2, id: foe}]}}
steps:
  - illegal: Ana activates The Syren targeting foe
  - illegal: Ana activates The Syren targeting reserve
  - Ana activates The Syren targeting ally
expect:
  ally: {at: base, exhausted: false}
  The Syren: {exhausted: true}
  Ana: {paid: {energy: 1, power: 0}}
---
title: The step may spell the destination out
players:
  Ana: {base: [The Syren], at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana activates The Syren targeting scout to base
expect:
  scout: {at: base}
