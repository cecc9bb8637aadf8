title: With six runes it deals 4, and a later death still channels
players:
  Ana:
    runes: {Calm: 6}
  Bo:
    at: {left: [{might: 6, id: guard}]}
steps:
  - Ana plays Siphoning Strike targeting guard
  - settle
  - check:
      guard: {damage: 4}
      Ana: {channeled: 0}
  - Ana plays Incinerate targeting guard
expect:
  guard: {at: trash}
  Ana: {channeled: 1, runes: 7, ready_runes: 0}
---
title: With seven it deals 7
players:
  Ana:
    runes: {Calm: 7}
    hand: [Siphoning Strike]
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 9, id: giant}]}
steps:
  - illegal: Ana plays Siphoning Strike targeting reserve
  - Ana plays Siphoning Strike targeting giant
expect:
  giant: {damage: 7}
  Ana: {channeled: 0}
---
title: A unit that fled is not watched
players:
  Ana: {runes: {Order: 8}}
  Bo: {at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Siphoning Strike targeting foe
  - Bo responds with Flash targeting foe
  - Ana plays Vengeance targeting foe
expect:
  foe: {at: trash}
  Ana: {channeled: 0}
