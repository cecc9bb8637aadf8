title: His own Equipment counts twice, a friend's once
players:
  Ana:
    base: [{card: Gearhead, equipment: [Doran's Blade, Hexdrinker]}, {might: 2, id: ally, equipment: [Long Sword]}]
  Bo: {}
expect:
  Gearhead: {might: 9}
  ally: {might: 4}
---
title: Might from effect text is not doubled
players:
  Ana:
    base: [Gearhead, Brutalizer]
  Bo: {}
steps:
  - Ana equips Brutalizer to Gearhead
expect:
  Gearhead: {might: 7}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Gearhead]
  Bo: {}
expect:
  Gearhead: {has: [Accelerate]}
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
