title: Only the listed kinds of unit gain Might here
battlefields: {left: Brush}
players:
  Ana:
    base: [Daring Poro]
    at: {left: [Bird, Fallen Feline, Hunting Dog, Stalwart Poro, {might: 2, id: sage, tags: [Ivern]}, {might: 2, id: ally}]}
  Bo: {}
expect:
  Bird: {might: 2}
  Fallen Feline: {might: 4}
  Hunting Dog: {might: 4}
  Stalwart Poro: {might: 3}
  sage: {might: 3}
  ally: {might: 2}
  Daring Poro: {might: 2}
---
title: Scoring there later can bring the old battlefield back
battlefields: {left: Kinkou Temple}
players:
  Ana:
    legend: Green Father
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - settle
  - check:
      left: {name: Brush}
  - Ana ends the turn
  - Bo ends the turn
choices:
  - Ana accepts Green Father
  - Ana declines Green Father
  - Ana accepts Brush
expect:
  left: {name: Kinkou Temple}
  Ana: {points: 2}
---
title: It takes the place of a conquered battlefield without triggering on that conquest
battlefields: {left: Void Gate}
players:
  Ana: {legend: Green Father, base: [Stalwart Poro]}
  Bo: {}
steps:
  - Ana moves Stalwart Poro to left
choices:
  - Ana accepts Green Father
expect:
  left: {name: Brush}
  Stalwart Poro: {might: 3}
