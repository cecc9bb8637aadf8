title: Wears a stolen Equipment until he leaves
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: foe, equipment: [Doran's Blade]}]
steps:
  - Ana plays Akshan Mischievous with the additional cost
  - resolve chain
  - check: {Doran's Blade: {controller: Ana, attached_to: Akshan Mischievous}, Akshan Mischievous: {might: 6}, foe: {might: 2}, Ana: {paid: {energy: 4, power: 2}}}
  - Ana plays Vengeance targeting Akshan Mischievous
expect:
  Doran's Blade: {controller: Bo, attached_to: none, at: Bo's base}
---
title: Steals nothing unless paid for
players:
  Ana: {}
  Bo:
    base: [Seal of Rage]
steps:
  - Ana plays Akshan Mischievous
expect:
  Seal of Rage: {controller: Bo}
  Ana: {paid: {energy: 4, power: 0}}
---
title: Picks up an Equipment on arrival with the Power waived
players:
  Ana:
    base: [Doran's Blade]
  Bo: {}
steps:
  - Ana plays Akshan Mischievous
choices:
  - Ana targets Doran's Blade with Akshan Mischievous
expect:
  Akshan Mischievous: {has: [Weaponmaster]}
  Doran's Blade: {attached_to: Akshan Mischievous}
  Ana: {paid: {energy: 4, power: 0}}
---
title: Removed in response, he leaves the gear with its owner
players:
  Ana: {}
  Bo: {base: [Seal of Rage]}
steps:
  - Ana plays Akshan Mischievous with the additional cost
  - Ana responds with Retreat targeting Akshan Mischievous
expect:
  Seal of Rage: {controller: Bo, at: Bo's base}
---
title: A stolen Seal works for its new controller
players:
  Ana: {}
  Bo: {base: [Seal of Rage]}
steps:
  - Ana plays Akshan Mischievous with the additional cost
  - Ana activates Seal of Rage
expect:
  Seal of Rage: {controller: Ana, at: Ana's base, exhausted: true}
