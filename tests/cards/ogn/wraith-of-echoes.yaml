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
---
title: A death before it arrived was the turn's first
players:
  Ana: {base: [{might: 1, id: scout}, {might: 1, id: archer}]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting scout
  - Ana plays Wraith of Echoes
  - Ana plays Vengeance targeting archer
expect:
  Ana: {drew: 0}
---
title: Two deaths at once draw one card
players:
  Ana: {base: [Wraith of Echoes], at: {left: [{might: 1, id: scout}, {might: 1, id: archer}]}}
  Bo: {}
steps:
  - Ana plays Flurry of Blades
expect:
  Ana: {drew: 1}
---
title: It sees nothing that dies with it
players:
  Ana: {at: {left: [Wraith of Echoes, {might: 1, id: archer}]}}
  Bo: {}
steps:
  - Ana plays Unchecked Power
expect:
  Ana: {drew: 0}
