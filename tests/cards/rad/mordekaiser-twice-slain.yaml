title: A friend dies in his place, once in the turn
players:
  Ana: {}
  Bo:
    base: [{might: 1, id: fodder}, {might: 1, id: reserve}]
    at: {left: [Mordekaiser Twice Slain]}
steps:
  - Ana plays Falling Comet targeting Mordekaiser Twice Slain
  - settle
  - check:
      Mordekaiser Twice Slain: {at: base, damage: 0, exhausted: true, has: [Accelerate, Assault 3]}
      fodder: {at: trash}
  - Ana plays Vengeance targeting Mordekaiser Twice Slain
choices:
  - Bo picks fodder for Mordekaiser Twice Slain
expect:
  Mordekaiser Twice Slain: {at: trash}
  reserve: {at: base}
---
title: A friend that is dying anyway can pay
players:
  Ana:
    base: [Mordekaiser Twice Slain, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays The Ruination
choices:
  - Ana picks ally for Mordekaiser
expect:
  Mordekaiser Twice Slain: {at: base, exhausted: true}
  ally: {at: trash}
---
title: With one friend, saying yes is enough
players:
  Ana:
    base: [Mordekaiser Twice Slain, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Mordekaiser Twice Slain
choices:
  - Ana accepts Mordekaiser
expect:
  Mordekaiser Twice Slain: {at: base}
  ally: {at: trash}
---
title: Alone he cannot save himself
players:
  Ana:
    base: [Mordekaiser Twice Slain]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Mordekaiser Twice Slain
expect:
  Mordekaiser Twice Slain: {at: trash}
---
title: Mordekaiser Twice Slain enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Mordekaiser Twice Slain with Accelerate
expect:
  Mordekaiser Twice Slain: {exhausted: false}
  Ana: {paid: {energy: 8, power: 2}}
