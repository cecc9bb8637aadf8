title: Rek'Sai Breacher enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Rek'Sai Breacher with Accelerate
expect:
  Rek'Sai Breacher: {exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
---
title: Gearhead enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Gearhead with Accelerate
expect:
  Gearhead: {exhausted: false}
  Ana: {paid: {energy: 6, power: 1}}
---
title: Jaull-Fish enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Jaull-Fish with Accelerate
expect:
  Jaull-Fish: {exhausted: false}
  Ana: {paid: {energy: 8, power: 3}}
---
title: Ancient Warmonger enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Ancient Warmonger with Accelerate
expect:
  Ancient Warmonger: {exhausted: false}
  Ana: {paid: {energy: 6, power: 1}}
---
title: Azir Sovereign enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Azir Sovereign with Accelerate
expect:
  Azir Sovereign: {exhausted: false}
  Ana: {paid: {energy: 5, power: 1}}
---
title: Corina Veraza enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Corina Veraza with Accelerate
expect:
  Corina Veraza: {exhausted: false}
  Ana: {paid: {energy: 8, power: 2}}
