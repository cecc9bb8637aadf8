title: Paying takes the spell, which may be aimed anew
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana plays Discipline targeting ally
  - Bo responds with Rebuttal targeting Discipline
choices:
  - Bo accepts Rebuttal
expect:
  Bo: {drew: 1, paid: {energy: 1, power: 2}}
  Ana: {drew: 0}
sometimes:
  - guard: {might: 4}
    ally: {might: 2}
  - guard: {might: 2}
    ally: {might: 4}
---
title: Not paying counters it, and a 5-cost spell is out of reach
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}]}
    hand: [Rebuttal]
steps:
  - Ana plays Falling Comet targeting giant
  - illegal: Bo responds with Rebuttal targeting Falling Comet
  - Ana plays Vengeance targeting giant
  - Bo responds with Rebuttal targeting Vengeance
choices:
  - Bo declines Rebuttal
expect:
  giant: {at: left, damage: 6}
  Vengeance: {at: trash}
  Bo: {paid: {energy: 1, power: 1}}
---
title: A taken spell draws for the taker and goes to its owner's trash
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Dredge Up
  - Bo responds with Rebuttal targeting Dredge Up
choices:
  - Bo accepts Rebuttal
expect:
  Bo: {drew: 1, trash: 1}
  Ana: {drew: 0, trash: 1}
