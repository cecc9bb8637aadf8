title: Only the stunned victim is worth a card
players:
  Ana: {base: [Solari Shrine]}
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 2, id: sleeper, stunned: true}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - resolve chain
  - check:
      Ana: {drew: 0}
  - Ana plays Incinerate targeting sleeper
choices:
  - Ana accepts Solari Shrine
expect:
  Solari Shrine: {exhausted: true}
  Ana: {drew: 1}
---
title: Ana's own stunned unit doesn't count
players:
  Ana:
    base: [Solari Shrine]
    at: {left: [{might: 2, id: sleeper, stunned: true}]}
  Bo: {}
steps:
  - Ana plays Incinerate targeting sleeper
expect:
  Solari Shrine: {exhausted: false}
  Ana: {drew: 0}
---
title: A kill in combat counts
players:
  Ana: {base: [Solari Shrine, {might: 4, id: brute}]}
  Bo: {at: {left: [{might: 3, id: guard, stunned: true}]}}
steps:
  - Ana moves brute to left
choices:
  - Ana accepts Solari Shrine
expect:
  Ana: {drew: 1}
---
title: Bo's own sacrifice to Cull the Weak doesn't
players:
  Ana: {base: [Solari Shrine]}
  Bo: {base: [{might: 3, id: guard, stunned: true}]}
steps:
  - Ana plays Cull the Weak
expect:
  Ana: {drew: 0}
