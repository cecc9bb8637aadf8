title: Dying sends him to the deck and readies his side's runes
players:
  Ana: {}
  Bo: {base: [Ekko Recurrent], exhausted_runes: {Mind: 5}}
steps:
  - Ana plays Vengeance targeting Ekko Recurrent
expect:
  Ekko Recurrent: {has: [Accelerate]}
sometimes:
  - {Ekko Recurrent: {at: deck}, Bo: {ready_runes: 5}}
never:
  - {Ekko Recurrent: {at: trash}, Bo: {ready_runes: 5}}
---
title: Saved by the Hourglass, he readies nothing
players:
  Ana: {}
  Bo: {base: [Ekko Recurrent, Zhonyas Hourglass], exhausted_runes: {Mind: 3}}
steps:
  - Ana plays Vengeance targeting Ekko Recurrent
expect:
  Bo: {ready_runes: 0}
---
title: With Karthus, he can pay for only one of the two triggers
players:
  Ana: {}
  Bo: {base: [Ekko Recurrent, Karthus Eternal], exhausted_runes: {Mind: 3}}
steps:
  - Ana plays Vengeance targeting Ekko Recurrent
  - resolve
  - check: {game: {chain: [Ekko Recurrent]}}
choices:
  - Bo accepts Ekko Recurrent
expect:
  Bo: {ready_runes: 3}
  Ekko Recurrent: {at: deck}
---
title: Ekko Recurrent enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Ekko Recurrent with Accelerate
expect:
  Ekko Recurrent: {exhausted: false}
  Ana: {paid: {energy: 6, power: 2}}
