title: Counts Temporary friends at its own battlefield only
players:
  Ana:
    at: {left: [Petal Pixie, Sprite, Sprite, {might: 2, id: ally}], right: [Sprite]}
  Bo: {}
expect:
  Petal Pixie: {might: 4}
---
title: Counts nothing in the base
players:
  Ana:
    base: [Petal Pixie, Sprite]
  Bo: {}
expect:
  Petal Pixie: {might: 2}
---
title: A Temporary Pixie counts itself
players:
  Ana:
    at: {left: [Petal Pixie]}
  Bo: {}
steps:
  - Ana plays Shadow's Call targeting Petal Pixie
expect:
  Petal Pixie: {might: 3}
