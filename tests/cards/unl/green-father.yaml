title: A conquered battlefield turns into Brush
players:
  Ana:
    legend: Green Father
    base: [Stalwart Poro]
  Bo: {}
steps:
  - Ana moves Stalwart Poro to left
choices:
  - Ana accepts Green Father
expect:
  left: {name: Brush, controller: Ana}
  Stalwart Poro: {might: 3}
  Green Father: {exhausted: true}
---
title: So does a held one
phase: start
players:
  Ana:
    legend: Green Father
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - settle
choices:
  - Ana accepts Green Father
expect:
  left: {name: Brush}
  ally: {might: 2}
  Ana: {points: 1}
