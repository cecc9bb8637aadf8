title: Having buffed herself, she must spend the buff next time
players:
  Ana:
    at: {left: [Riven Broken Blade]}
  Bo: {}
steps:
  - Ana moves Riven Broken Blade to base
  - settle
  - check:
      Riven Broken Blade: {buffed: true, exhausted: true}
  - Ana plays Ride the Wind targeting Riven Broken Blade to right
  - settle
  - Ana moves Riven Broken Blade to base
choices:
  - Ana picks mode 1 for Riven Broken Blade
expect:
  Riven Broken Blade: {at: base, buffed: false, exhausted: false}
---
title: The buff can be spent on a stun
players:
  Ana:
    at: {left: [{card: Riven Broken Blade, buffed: true}]}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana moves Riven Broken Blade to base
choices:
  - Ana picks mode 2 for Riven Broken Blade
expect:
  guard: {stunned: true}
  Riven Broken Blade: {buffed: false, exhausted: true}
---
title: With no buff to spend she stays exhausted
players:
  Ana:
    at: {left: [Riven Broken Blade]}
  Bo: {}
steps:
  - Ana moves Riven Broken Blade to base
choices:
  - Ana picks mode 3 for Riven Broken Blade
expect:
  Riven Broken Blade: {exhausted: true}
---
title: She readies after her own move and fights on
players:
  Ana:
    base: [{card: Riven Broken Blade, buffed: true}]
  Bo: {}
steps:
  - Ana moves Riven Broken Blade to left
choices:
  - Ana picks mode 3 for Riven Broken Blade
expect:
  Riven Broken Blade: {at: left, exhausted: false, buffed: false}
---
title: The stun's target is chosen with the mode
players:
  Ana:
    base: [{card: Riven Broken Blade, buffed: true}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
    base: [{might: 3, id: foe}]
steps:
  - Ana moves Riven Broken Blade to right
choices:
  - Ana picks mode 2 for Riven Broken Blade
  - Ana targets foe with Riven Broken Blade
  - Ana accepts Riven Broken Blade
expect:
  foe: {stunned: true}
  Riven Broken Blade: {buffed: false}
