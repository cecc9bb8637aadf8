title: Four cards and four units afield win, whatever is in the base
phase: start
players:
  Ana:
    base: [Gutter Palace, {might: 1, id: spare}]
    hand_size: 4
    at: {left: [{card: Recruit, count: 3}], right: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - settle
expect:
  game: {winner: Ana}
---
title: Five cards in hand are too many
phase: start
players:
  Ana:
    base: [Gutter Palace]
    hand_size: 5
    at: {left: [{card: Recruit, count: 4}]}
  Bo: {}
steps:
  - settle
expect:
  game: {winner: none}
---
title: Three units afield are too few, and a discard buys a Bird
phase: start
players:
  Ana:
    base: [Gutter Palace, {might: 1, id: spare}]
    hand: [Cleave]
    hand_size: 4
    at: {left: [{card: Recruit, count: 3}]}
  Bo: {}
steps:
  - settle
  - Ana activates Gutter Palace
choices:
  - Ana picks Cleave for Gutter Palace
expect:
  game: {winner: none}
  Cleave: {at: trash}
  Gutter Palace: {exhausted: true}
  Bird: {might: 1, has: [Deflect]}
---
title: Breaking up the four in response is too late
phase: start
players:
  Ana:
    base: [Gutter Palace]
    at: {left: [{card: Recruit, count: 3}, {might: 2, id: holder}]}
    hand_size: 4
  Bo: {}
steps:
  - Bo responds with Gust targeting holder
expect:
  game: {winner: Ana}
