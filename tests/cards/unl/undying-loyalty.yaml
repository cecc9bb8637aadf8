title: A Poro comes back for no Energy
players:
  Ana:
    trash: [Stalwart Poro]
  Bo: {}
steps:
  - Ana plays Undying Loyalty targeting Stalwart Poro
expect:
  Stalwart Poro: {at: base}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Another cheap unit is full price, and a three-cost one is out
players:
  Ana:
    trash: [Watchful Sentry, Shipyard Skulker]
    hand: [Undying Loyalty]
  Bo: {}
steps:
  - illegal: Ana plays Undying Loyalty targeting Shipyard Skulker
  - Ana plays Undying Loyalty targeting Watchful Sentry
expect:
  Watchful Sentry: {at: base}
  Ana: {paid: {energy: 2, power: 1}}
---
title: With no Energy at all a Poro can still come back
players:
  Ana:
    exhausted_runes: {Order: 1}
    runes: {}
    trash: [Stalwart Poro]
  Bo: {}
steps:
  - Ana plays Undying Loyalty targeting Stalwart Poro
expect:
  Stalwart Poro: {at: base}
  Ana: {paid: {energy: 0, power: 1}}
