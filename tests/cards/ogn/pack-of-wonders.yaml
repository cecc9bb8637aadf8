title: It takes back Ana's unit, but not itself or Bo's
players:
  Ana: {base: [Pack of Wonders, {might: 2, id: ally}]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana activates Pack of Wonders targeting Pack of Wonders
  - illegal: Ana activates Pack of Wonders targeting foe
  - Ana activates Pack of Wonders targeting ally
expect:
  ally: {at: hand}
  Pack of Wonders: {at: base, exhausted: true}
---
title: It takes back a gear
players:
  Ana: {base: [Pack of Wonders, Seal of Rage]}
  Bo: {}
steps:
  - Ana activates Pack of Wonders targeting Seal of Rage
expect:
  Seal of Rage: {at: hand}
---
title: It takes back a facedown card
players:
  Ana:
    base: [Pack of Wonders]
    hidden: {left: Hidden Blade}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana activates Pack of Wonders targeting Hidden Blade
expect:
  Hidden Blade: {at: hand}
---
title: It takes Equipment off its wearer
players:
  Ana: {base: [Pack of Wonders, {might: 2, id: scout, equipment: [Long Sword]}]}
  Bo: {}
steps:
  - Ana activates Pack of Wonders targeting Long Sword
expect:
  Long Sword: {at: hand}
  scout: {might: 2}
