title: One Fury saves the chosen unit, once
players:
  Ana:
    base: [Unlicensed Armory]
    hand: [Hextech Ray, Vengeance, Cleave]
    at: {left: [{might: 3, id: ally, damage: 1}]}
  Bo: {base: [{might: 3, id: foe}]}
steps:
  - illegal: Ana activates Unlicensed Armory targeting foe
  - Ana activates Unlicensed Armory targeting ally
  - Ana plays Hextech Ray targeting ally
  - resolve chain
  - check:
      ally: {at: base, exhausted: true, damage: 0}
      Cleave: {at: trash}
      Unlicensed Armory: {exhausted: true}
      Ana: {paid: {energy: 1, power: 2}}
  - Ana plays Vengeance targeting ally
choices:
  - Ana picks Cleave for Unlicensed Armory
  - Ana accepts Unlicensed Armory
expect:
  ally: {at: trash}
---
title: Unpaid, the unit dies
players:
  Ana:
    base: [Unlicensed Armory]
    hand: [Hextech Ray, Cleave]
    at: {left: [{might: 3, id: ally}]}
  Bo: {}
steps:
  - Ana activates Unlicensed Armory targeting ally
  - Ana plays Hextech Ray targeting ally
choices:
  - Ana picks Cleave for Unlicensed Armory
  - Ana declines Unlicensed Armory
expect:
  ally: {at: trash}
  Ana: {paid: {energy: 1, power: 1}}
---
title: It needs a card to discard
players:
  Ana: {base: [Unlicensed Armory, {might: 3, id: ally}]}
  Bo: {}
steps:
  - illegal: Ana activates Unlicensed Armory targeting ally
expect:
  Unlicensed Armory: {exhausted: false}
---
title: The protection outlives the Armory
players:
  Ana: {base: [Unlicensed Armory], at: {left: [{might: 3, id: guard}]}, hand: [Cleave, Thermo Beam, Vengeance]}
  Bo: {}
steps:
  - Ana activates Unlicensed Armory targeting guard
  - Ana plays Thermo Beam
  - Ana plays Vengeance targeting guard
choices:
  - Ana picks Cleave for Unlicensed Armory
  - Ana accepts Unlicensed Armory
expect:
  guard: {at: base, exhausted: true}
  Unlicensed Armory: {at: trash}
