title: Ana's unit goes to hand and she gains an exhausted rune
players:
  Ana:
    runes: {Mind: 2}
    at: {left: [{might: 3, id: ally}]}
    hand: [Retreat]
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana plays Retreat targeting foe
  - Ana plays Retreat targeting ally
expect:
  ally: {at: hand}
  Ana: {channeled: 1, runes: 3, ready_runes: 1}
  Retreat: {has: [Reaction]}
---
title: The rune goes to the unit's owner
players:
  Ana: {base: [{card: Playful Phantom, owner: Bo}], runes: {Mind: 2}}
  Bo: {runes: {Calm: 1}}
steps:
  - Ana plays Retreat targeting Playful Phantom
expect:
  Ana: {channeled: 0}
  Bo: {channeled: 1, hand: 1}
---
title: A token's owner still channels
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - Ana plays Retreat targeting Recruit
expect:
  Recruit: {at: gone}
  Ana: {channeled: 1}
---
title: With the unit gone nobody channels
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Retreat targeting scout
  - Bo responds with Gust targeting scout
expect:
  Ana: {channeled: 0}
