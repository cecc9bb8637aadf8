title: Showing a Hidden card supplies a Power
players:
  Ana:
    runes: {Calm: 3}
    hand: [Gutter Guardian, Block, Seal of Rage]
  Bo: {}
steps:
  - illegal: Ana plays Gutter Guardian showing off Seal of Rage
  - Ana plays Gutter Guardian showing off Block
  - Ana plays Seal of Rage
expect:
  Seal of Rage: {at: base}
  Ana: {runes: 3}
  Gutter Guardian: {has: [Hidden]}
---
title: Showing nothing supplies none
players:
  Ana:
    runes: {Calm: 3}
    hand: [Gutter Guardian, Block, Seal of Rage]
  Bo: {}
steps:
  - Ana plays Gutter Guardian
  - illegal: Ana plays Seal of Rage
expect:
  Gutter Guardian: {at: base}
---
title: From facedown it is free and still adds Power
players:
  Ana:
    at: {left: [Pyke Returned]}
    hidden: {left: Gutter Guardian}
  Bo: {}
steps:
  - Ana plays Gutter Guardian from hidden showing off Pyke Returned
  - check: {game: {state: neutral open}}
expect:
  Ana: {pool: {power: 1}}
