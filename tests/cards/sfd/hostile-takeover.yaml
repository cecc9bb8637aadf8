title: The borrowed unit is readied, conquers and goes back at end of turn
players:
  Ana:
    hand: [Hostile Takeover]
  Bo:
    base: [{might: 2, id: foe}]
    at: {left: [{might: 3, id: guard, exhausted: true}]}
steps:
  - illegal: Ana plays Hostile Takeover targeting foe
  - Ana plays Hostile Takeover targeting guard
  - settle
  - check: {guard: {controller: Ana, at: left, exhausted: false}, Ana: {points: 1}}
  - Ana ends the turn
expect:
  guard: {controller: Bo, at: Bo's base}
  left: {controller: none}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Hostile Takeover]
  Bo: {}
expect:
  Hostile Takeover: {has: [Hidden]}
---
title: The unit's Equipment stays its owner's and keeps working
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: knight, equipment: [Cull]}]}}
steps:
  - Ana plays Hostile Takeover targeting knight
expect:
  Cull: {controller: Bo}
  Ana: {points: 1, controls: {Gold: 1}}
---
title: A borrowed unit's Deathknell is the borrower's
players:
  Ana: {}
  Bo: {at: {left: [Watchful Sentry, {might: 3, id: guard}]}}
steps:
  - Ana plays Hostile Takeover targeting Watchful Sentry
expect:
  Ana: {drew: 1}
  Bo: {drew: 0, trash: 1}
