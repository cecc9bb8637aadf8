title: A 7-cost unit gives back as many as two runes
players:
  Ana:
    legend: Curator of the Sands
    runes: {Mind: 7}
  Bo: {}
steps:
  - Ana plays Mega-Mech
choices:
  - Ana accepts Curator of the Sands
expect:
  Curator of the Sands: {exhausted: true}
sometimes:
  - Ana: {ready_runes: 2}
never:
  - Ana: {ready_runes: 3}
---
title: A costly gear counts, but not a costly spell or a cheaper unit
players:
  Ana:
    legend: Curator of the Sands
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana plays Final Spark targeting guard
  - Ana plays Horns of the Dragon
  - settle
  - check:
      Curator of the Sands: {exhausted: false}
  - Ana plays Resplendent Rostrum
choices:
  - Ana accepts Curator of the Sands
expect:
  Curator of the Sands: {exhausted: true}
---
title: A 7-cost ability counts
players:
  Ana:
    legend: Curator of the Sands
    runes: {Calm: 7}
    base: [Steel Paws]
  Bo: {}
steps:
  - Ana empowers Steel Paws
choices:
  - Ana accepts Curator of the Sands
expect:
  Curator of the Sands: {exhausted: true}
sometimes:
  - Ana: {ready_runes: 2}
---
title: A discounted unit counts by its printed cost
players:
  Ana: {legend: Curator of the Sands, base: [{card: Gold, count: 4}], runes: {Mind: 6}}
  Bo: {}
steps:
  - Ana plays Plaza Guardian
choices:
  - Ana targets a Mind rune and a Mind rune with Curator of the Sands
expect:
  Ana: {ready_runes: 2}
---
title: Empower that discounts itself counts at its full cost
players:
  Ana: {legend: Curator of the Sands, base: [Frostcoat Mother], runes: {Calm: 8}}
  Bo: {}
steps:
  - Ana empowers Frostcoat Mother
choices:
  - Ana accepts Curator of the Sands
expect:
  Curator of the Sands: {exhausted: true}
