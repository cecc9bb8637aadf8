title: Each player bounces a unit of their choice
players:
  Ana: {base: [{might: 2, id: ally}, {might: 2, id: partner}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Whirlwind
choices:
  - Bo picks ally for Whirlwind
  - Ana picks guard for Whirlwind
expect:
  ally: {at: hand}
  guard: {at: hand}
  partner: {at: base}
---
title: Either may pass up the chance
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Whirlwind
sometimes:
  - {ally: {at: base}, guard: {at: left}}
  - {ally: {at: base}, guard: {at: hand}}
---
title: Nothing is targeted, so Deflect is not paid
players:
  Ana: {}
  Bo: {base: [Pouty Poro]}
steps:
  - Ana plays Whirlwind
choices:
  - Bo declines Whirlwind
  - Ana picks Pouty Poro for Whirlwind
expect:
  Pouty Poro: {at: hand}
  Ana: {paid: {energy: 4, power: 1}}
