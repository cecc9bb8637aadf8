title: Of an enemy and two friends dying, only the first friend draws
players:
  Ana:
    base: [Wraith of Echoes, {might: 2, id: ally}, {might: 2, id: partner}]
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Vengeance targeting foe
  - resolve chain
  - check:
      Ana: {drew: 0}
  - Ana plays Vengeance targeting ally
  - resolve chain
  - check:
      Ana: {drew: 1}
  - Ana plays Vengeance targeting partner
expect:
  Ana: {drew: 1}
---
title: Its own death draws nothing
players:
  Ana: {base: [Wraith of Echoes]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting Wraith of Echoes
expect:
  Ana: {drew: 0}
