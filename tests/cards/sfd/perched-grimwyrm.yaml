title: Only the battlefield just conquered will take it
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: ally}]}
    hand: [Perched Grimwyrm]
  Bo: {}
steps:
  - Ana moves scout to right
  - settle
  - illegal: Ana plays Perched Grimwyrm to base
  - illegal: Ana plays Perched Grimwyrm to left
  - Ana plays Perched Grimwyrm to right
expect:
  Perched Grimwyrm: {at: right}
---
title: A conquest earlier in the turn counts and a hold does not
players:
  Ana: {at: {left: [{might: 1, id: scout}], right: [{might: 1, id: keeper}]}, scored: [left, right], conquered: [left]}
  Bo: {}
steps:
  - illegal: Ana plays Perched Grimwyrm to right
  - Ana plays Perched Grimwyrm to left
expect:
  Perched Grimwyrm: {at: left}
---
title: Portal Rescue leaves it banished
players:
  Ana: {base: [Perched Grimwyrm]}
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Perched Grimwyrm
expect:
  Perched Grimwyrm: {at: banishment}
