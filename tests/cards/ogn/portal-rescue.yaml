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
---
title: A token never comes back
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Recruit
expect:
  Recruit: {at: gone}
  Ana: {controls: {Recruit: 0}}
---
title: It is itself the other card for Legion
players:
  Ana: {base: [Vanguard Captain]}
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Vanguard Captain
expect:
  Ana: {controls: {Recruit: 2}}
---
title: Accelerate can be paid on the way back
players:
  Ana: {base: [{card: Legion Rearguard, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Legion Rearguard
choices:
  - Ana picks Accelerate for Portal Rescue
expect:
  Legion Rearguard: {exhausted: false}
  Ana: {paid: {energy: 4, power: 2}}
