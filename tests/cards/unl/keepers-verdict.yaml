title: The unit ends at either end of Bo's deck
players:
  Ana:
    hand: [Keeper's Verdict]
  Bo:
    base: [{might: 1, id: home}]
    deck: [Cleave]
    at: {left: [Shipyard Skulker]}
steps:
  - illegal: Ana plays Keeper's Verdict targeting home
  - Ana plays Keeper's Verdict targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: deck}
  Bo: {deck: 31}
  Keeper's Verdict: {has: [Action]}
sometimes:
  - Bo: {deck_top: [Shipyard Skulker, Cleave]}
  - Bo: {deck_top: [Cleave]}
---
title: The owner of a stolen unit decides, and gets it
players:
  Ana: {}
  Bo:
    at: {left: [{card: Shipyard Skulker, owner: Ana}]}
steps:
  - Ana plays Keeper's Verdict targeting Shipyard Skulker
choices:
  - Ana picks top for Keeper's Verdict
expect:
  Ana: {deck_top: [Shipyard Skulker]}
---
title: The first option is the top
players:
  Ana: {}
  Bo:
    at: {left: [Shipyard Skulker]}
steps:
  - Ana plays Keeper's Verdict targeting Shipyard Skulker
choices:
  - Bo picks mode 1 for Keeper's Verdict
expect:
  Bo: {deck_top: [Shipyard Skulker]}
