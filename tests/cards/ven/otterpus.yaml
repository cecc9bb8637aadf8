title: Second-turn scoring gives cards to both players, and the third turn gives points
turn_number: 2
players:
  Ana:
    base: [Otterpus]
  Bo:
    at: {right: [{might: 2, id: holder}]}
steps:
  - Ana moves Otterpus to left
  - settle
  - check:
      Ana: {points: 0, drew: 1}
  - Ana ends the turn
  - settle
  - check:
      Bo: {points: 0, drew: 2}
  - Bo ends the turn
expect:
  Ana: {points: 1, drew: 2}
---
title: Two of them still give one card, and conquer effects still fire
turn_number: 2
players:
  Ana: {base: [Otterpus, Otterpus, Plundering Poro]}
  Bo: {}
steps:
  - Ana moves Plundering Poro to left
expect:
  Ana: {points: 0, drew: 1, controls: {Gold: 1}}
---
title: A point from a hold effect is kept
turn_number: 2
phase: start
players:
  Ana: {base: [Otterpus], at: {left: [Ahri Alluring]}}
  Bo: {}
expect:
  Ana: {points: 1, drew: 2}
