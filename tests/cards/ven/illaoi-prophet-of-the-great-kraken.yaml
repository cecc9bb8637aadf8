title: She brings a Tentacle and counts only her side's token units
players:
  Ana:
    base: [Recruit, Gold, {might: 2, id: ally}]
  Bo:
    base: [Sand Soldier]
steps:
  - Ana plays Illaoi Prophet of the Great Kraken
expect:
  Ana: {controls: {Tentacle: 1}}
  Illaoi Prophet of the Great Kraken: {might: 6}
---
title: Conquering makes a Tentacle
players:
  Ana:
    base: [Illaoi Prophet of the Great Kraken]
  Bo: {}
steps:
  - Ana moves Illaoi Prophet of the Great Kraken to left
expect:
  Ana: {controls: {Tentacle: 1}}
  Illaoi Prophet of the Great Kraken: {might: 5}
---
title: So does holding
phase: start
players:
  Ana:
    at: {left: [Illaoi Prophet of the Great Kraken]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {controls: {Tentacle: 1}, points: 1}
