title: A Fury Rune exhausts for Energy and recycles for Fury Power
players:
  Ana: {runes: {Fury: 1}}
  Bo: {}
steps:
  - Ana activates a Fury rune ability 1
  - check:
      Ana: {pool: {energy: 1}, ready_runes: 0, runes: 1}
  - Ana activates a Fury rune ability 2
  - stop
expect:
  Ana: {pool: {energy: 1, Fury: 1}, runes: 0}
---
title: A Calm Rune exhausts for Energy and recycles for Calm Power
players:
  Ana: {runes: {Calm: 1}}
  Bo: {}
steps:
  - Ana activates a Calm rune ability 1
  - check:
      Ana: {pool: {energy: 1}, ready_runes: 0, runes: 1}
  - Ana activates a Calm rune ability 2
  - stop
expect:
  Ana: {pool: {energy: 1, Calm: 1}, runes: 0}
---
title: A Mind Rune exhausts for Energy and recycles for Mind Power
players:
  Ana: {runes: {Mind: 1}}
  Bo: {}
steps:
  - Ana activates a Mind rune ability 1
  - check:
      Ana: {pool: {energy: 1}, ready_runes: 0, runes: 1}
  - Ana activates a Mind rune ability 2
  - stop
expect:
  Ana: {pool: {energy: 1, Mind: 1}, runes: 0}
---
title: A Body Rune exhausts for Energy and recycles for Body Power
players:
  Ana: {runes: {Body: 1}}
  Bo: {}
steps:
  - Ana activates a Body rune ability 1
  - check:
      Ana: {pool: {energy: 1}, ready_runes: 0, runes: 1}
  - Ana activates a Body rune ability 2
  - stop
expect:
  Ana: {pool: {energy: 1, Body: 1}, runes: 0}
---
title: A Chaos Rune exhausts for Energy and recycles for Chaos Power
players:
  Ana: {runes: {Chaos: 1}}
  Bo: {}
steps:
  - Ana activates a Chaos rune ability 1
  - check:
      Ana: {pool: {energy: 1}, ready_runes: 0, runes: 1}
  - Ana activates a Chaos rune ability 2
  - stop
expect:
  Ana: {pool: {energy: 1, Chaos: 1}, runes: 0}
---
title: A Order Rune exhausts for Energy and recycles for Order Power
players:
  Ana: {runes: {Order: 1}}
  Bo: {}
steps:
  - Ana activates a Order rune ability 1
  - check:
      Ana: {pool: {energy: 1}, ready_runes: 0, runes: 1}
  - Ana activates a Order rune ability 2
  - stop
expect:
  Ana: {pool: {energy: 1, Order: 1}, runes: 0}
---
title: Playing Jeweled Colossus lets Ana recycle her top card or leave it
players:
  Ana: {deck: [Cleave, Defy]}
  Bo: {}
steps:
  - Ana plays Jeweled Colossus
sometimes:
  - {Ana: {deck_top: [Defy]}}
  - {Ana: {deck_top: [Cleave, Defy]}}
---
title: Playing Sai Scout lets Ana recycle her top card or leave it
players:
  Ana: {deck: [Cleave, Defy]}
  Bo: {}
steps:
  - Ana plays Sai Scout
sometimes:
  - {Ana: {deck_top: [Defy]}}
  - {Ana: {deck_top: [Cleave, Defy]}}
---
title: Tideturner can be hidden for one Power
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Tideturner at left
expect:
  Tideturner: {at: hidden}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Kai'Sa Survivor enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Kai'Sa Survivor with Accelerate
expect:
  Kai'Sa Survivor: {exhausted: false}
  Ana: {paid: {energy: 5, power: 1}}
---
title: Tasty Faefolk enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Tasty Faefolk with Accelerate
expect:
  Tasty Faefolk: {exhausted: false}
  Ana: {paid: {energy: 8, power: 1}}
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
---
title: Thousand-Tailed Watcher enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Thousand-Tailed Watcher with Accelerate
expect:
  Thousand-Tailed Watcher: {exhausted: false}
  Ana: {paid: {energy: 8, power: 2}}
---
title: Lee Sin Centered enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Lee Sin Centered with Accelerate
expect:
  Lee Sin Centered: {exhausted: false}
  Ana: {paid: {energy: 7, power: 1}}
---
title: Miss Fortune Captain enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Miss Fortune Captain with Accelerate
expect:
  Miss Fortune Captain: {exhausted: false}
  Ana: {paid: {energy: 6, power: 2}}
