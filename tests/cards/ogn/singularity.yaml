title: Two units take 6 each, and three is too many
players:
  Ana: {hand: [Singularity]}
  Bo:
    base: [{might: 8, id: brute}, {might: 8, id: reserve}]
    at: {left: [{might: 8, id: giant}]}
steps:
  - illegal: Ana plays Singularity targeting giant, brute and reserve
  - Ana plays Singularity targeting giant and brute
expect:
  giant: {damage: 6}
  brute: {damage: 6}
  reserve: {damage: 0}
---
title: One unit is enough
players:
  Ana: {}
  Bo: {base: [{might: 8, id: giant}, {might: 8, id: brute}]}
steps:
  - Ana plays Singularity targeting giant
expect:
  giant: {damage: 6}
  brute: {damage: 0}
