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
