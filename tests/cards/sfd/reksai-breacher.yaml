title: A unit from the Champion Zone can accelerate, one from hand cannot
players:
  Ana:
    base: [Rek'Sai Breacher]
    champion: Lucian Gunslinger
    hand: [Shipyard Skulker]
  Bo: {}
steps:
  - illegal: Ana plays Shipyard Skulker with Accelerate
  - Ana plays Lucian Gunslinger from champion zone with Accelerate
expect:
  Lucian Gunslinger: {at: base, exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Rek'Sai Breacher]
  Bo: {}
expect:
  Rek'Sai Breacher: {has: [Accelerate, Assault]}
---
title: A token can accelerate, with Power of any domain
players:
  Ana: {base: [Rek'Sai Breacher], runes: {Calm: 3}}
  Bo: {}
steps:
  - Ana plays Desert's Call
choices:
  - Ana picks Accelerate for Sand Soldier
expect:
  Sand Soldier: {exhausted: false}
  Ana: {paid: {energy: 3, power: 1}}
---
title: Rek'Sai Breacher enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Rek'Sai Breacher with Accelerate
expect:
  Rek'Sai Breacher: {exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
