title: Playing him readies an exhausted legend
players:
  Ana:
    legend: {card: Blind Monk, exhausted: true}
  Bo: {}
steps:
  - Ana plays Jayce Brilliant Inventor
choices:
  - Ana targets Blind Monk with Jayce Brilliant Inventor
expect:
  Blind Monk: {exhausted: false}
  Jayce Brilliant Inventor: {exhausted: true}
---
title: Only the turn's first gear readies something
players:
  Ana:
    base: [Jayce Brilliant Inventor, {might: 1, id: ally, exhausted: true}, {might: 1, id: pal, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Seal of Rage
  - Ana plays Doran's Blade
choices:
  - Ana targets ally with Jayce Brilliant Inventor
expect:
  ally: {exhausted: false}
  pal: {exhausted: true}
---
title: A gear played before he arrived was the first
players:
  Ana: {base: [{might: 2, id: ally, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Doran's Blade
  - Ana plays Jayce Brilliant Inventor
  - Ana plays Cull
choices:
  - Ana declines Jayce Brilliant Inventor
expect:
  ally: {exhausted: true}
---
title: He can ready the gear that was just played
players:
  Ana: {base: [Jayce Brilliant Inventor]}
  Bo: {}
steps:
  - Ana plays Platewyrm Egg
choices:
  - Ana targets Platewyrm Egg with Jayce Brilliant Inventor
expect:
  Platewyrm Egg: {exhausted: false}
