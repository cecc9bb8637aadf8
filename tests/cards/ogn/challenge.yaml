title: Two units trade blows from anywhere
players:
  Ana:
    base: [{might: 5, id: ally}, {might: 2, id: partner}]
    hand: [Challenge]
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - illegal: Ana plays Challenge targeting ally and partner
  - Ana plays Challenge targeting ally and guard
expect:
  ally: {at: base, damage: 3}
  guard: {at: trash}
  Challenge: {has: [Action]}
---
title: With one fighter gone neither is hurt
players:
  Ana: {at: {left: [{might: 3, id: scout}]}}
  Bo: {base: [{might: 4, id: guard}]}
steps:
  - Ana plays Challenge targeting scout, guard
  - Bo responds with Gust targeting scout
expect:
  guard: {damage: 0}
---
title: A stunned unit still hits, and Annie adds nothing
players:
  Ana: {base: [{might: 3, id: scout, stunned: true}, Annie Fiery]}
  Bo: {base: [{might: 4, id: guard}]}
steps:
  - Ana plays Challenge targeting scout, guard
expect:
  guard: {damage: 3}
  scout: {at: trash}
