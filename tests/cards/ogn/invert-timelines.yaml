title: Both hands are replaced by four cards
players:
  Ana: {hand: [Invert Timelines, Cleave]}
  Bo: {hand: [Gust, Charm]}
steps:
  - Ana plays Invert Timelines
expect:
  Cleave: {at: trash}
  Gust: {at: trash}
  Charm: {at: trash}
  Ana: {hand: 4, drew: 4}
  Bo: {hand: 4, drew: 4}
---
title: Each player's discard wakes their own Jinx
players:
  Ana: {hand: [Invert Timelines], base: [{card: Jinx Rebel, id: hers}]}
  Bo: {hand: [Cleave, Gust], base: [{card: Jinx Rebel, id: his}]}
steps:
  - Ana plays Invert Timelines
expect:
  hers: {might: 5}
  his: {might: 6}
  Ana: {hand: 4}
