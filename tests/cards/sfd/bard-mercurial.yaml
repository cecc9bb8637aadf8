title: Exhausting the legend sends chosen units to the open battlefield
players:
  Ana:
    legend: Blind Monk
    base: [{might: 2, id: ally, exhausted: true}, {might: 2, id: pal}]
  Bo:
    at: {right: [{might: 2, id: guard}]}
steps:
  - Ana plays Bard Mercurial with the additional cost
choices:
  - Ana targets ally and Bard Mercurial with Bard Mercurial
expect:
  Blind Monk: {exhausted: true}
  ally: {at: left}
  Bard Mercurial: {at: left}
  pal: {at: base}
  Ana: {points: 1}
---
title: With the legend already exhausted nobody moves
players:
  Ana:
    legend: {card: Blind Monk, exhausted: true}
    base: [{might: 2, id: ally}]
    hand: [Bard Mercurial]
  Bo: {}
steps:
  - illegal: Ana plays Bard Mercurial with the additional cost
  - Ana plays Bard Mercurial
expect:
  ally: {at: base}
  Bard Mercurial: {at: base}
---
title: He can go along himself
players:
  Ana: {legend: Blind Monk, base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Bard Mercurial with the additional cost
choices:
  - Ana targets Bard Mercurial and ally with Bard Mercurial
  - Ana picks right for Bard Mercurial
expect:
  Bard Mercurial: {at: right}
  ally: {at: right}
  Ana: {points: 1}
