title: Ana's stalled attack sends both sides home
players:
  Ana: {base: [Symbol of the Solari, {might: 2, id: raider}]}
  Bo:
    at: {left: [{might: 8, id: giant, stunned: true}], right: [{might: 2, id: lookout}]}
steps:
  - Ana moves raider to left
expect:
  raider: {at: Ana's base}
  giant: {at: Bo's base}
  lookout: {at: right}
  left: {controller: none}
---
title: It does nothing for the defender
players:
  Ana: {base: [{might: 2, id: raider}]}
  Bo:
    base: [Symbol of the Solari]
    at: {left: [{might: 8, id: giant, stunned: true}]}
steps:
  - Ana moves raider to left
expect:
  raider: {at: base}
  giant: {at: left}
---
title: A tie in which everyone dies recalls nobody
players:
  Ana: {base: [Symbol of the Solari, {might: 3, id: scout}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves scout to left
expect:
  scout: {at: trash}
  guard: {at: trash}
