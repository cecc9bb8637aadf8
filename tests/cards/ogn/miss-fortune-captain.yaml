title: Her first move readies something else, and her second doesn't
players:
  Ana:
    legend: {card: Blind Monk, exhausted: true}
    base: [Miss Fortune Captain, {might: 2, id: ally, exhausted: true}]
  Bo: {}
steps:
  - Ana moves Miss Fortune Captain to left
  - settle
  - check:
      ally: {exhausted: false}
  - Ana plays Flash targeting Miss Fortune Captain
choices:
  - Ana targets ally with Miss Fortune Captain
expect:
  Blind Monk: {exhausted: true}
  Miss Fortune Captain: {at: base, exhausted: true, has: [Accelerate, Ganking]}
---
title: She can ready a legend, but not herself
players:
  Ana:
    legend: {card: Blind Monk, exhausted: true}
    base: [Miss Fortune Captain]
    runes: {Body: 1}
  Bo: {}
steps:
  - Ana moves Miss Fortune Captain to left
expect:
  Miss Fortune Captain: {exhausted: true}
sometimes:
  - {Blind Monk: {exhausted: false}}
  - {Blind Monk: {exhausted: true}}
---
title: She can ready a rune
players:
  Ana: {base: [Miss Fortune Captain], exhausted_runes: {Body: 2}}
  Bo: {}
steps:
  - Ana moves Miss Fortune Captain to left
choices:
  - Ana targets a Body rune with Miss Fortune Captain
expect:
  Ana: {ready_runes: 1}
---
title: Miss Fortune Captain enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Miss Fortune Captain with Accelerate
expect:
  Miss Fortune Captain: {exhausted: false}
  Ana: {paid: {energy: 6, power: 2}}
