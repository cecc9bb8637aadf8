title: The unit comes back fresh in the base, for free, with its play effect
players:
  Ana:
    at: {left: [{card: Lecturing Yordle, buffed: true, damage: 1}]}
    hand: [Portal Rescue]
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana plays Portal Rescue targeting foe
  - Ana plays Portal Rescue targeting Lecturing Yordle
expect:
  Lecturing Yordle: {at: base, exhausted: true, damage: 0, buffed: false}
  Ana: {drew: 1, paid: {energy: 3, power: 1}}
  Portal Rescue: {has: [Action]}
---
title: A stolen unit goes home to its owner
players:
  Ana: {base: [{card: Playful Phantom, owner: Bo}]}
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Playful Phantom
expect:
  Playful Phantom: {at: Bo's base, controller: Bo}
