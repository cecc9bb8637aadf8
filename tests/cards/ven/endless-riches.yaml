title: Hand and trash are banished, then seven cards fill the trash
players:
  Ana:
    hand: [Endless Riches, Cleave]
    trash: [Gust]
    deck: [Flash]
  Bo: {}
steps:
  - Ana plays Endless Riches
expect:
  Cleave: {at: banishment}
  Gust: {at: banishment}
  Flash: {at: trash}
  Ana: {hand: 0, trash: 7, deck: 23}
---
title: No draw for the turn, and cards played from the trash never return to it
phase: start
players:
  Ana:
    base: [Endless Riches]
    trash: [Vengeance, Shipyard Skulker]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - settle
  - Ana plays Shipyard Skulker from trash
  - check:
      Shipyard Skulker: {at: base}
  - Ana plays Vengeance from trash targeting Shipyard Skulker
expect:
  Vengeance: {at: banishment}
  Shipyard Skulker: {at: banishment}
  Ana: {drew: 0, paid: {energy: 7, power: 2}}
---
title: Bo draws and fills his trash as usual
players:
  Ana:
    base: [Endless Riches]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - Ana ends the turn
  - Bo plays Vengeance targeting foe
expect:
  Bo: {drew: 1, trash: 2}
---
title: A death turned into a banishment sets off no Deathknell
players:
  Ana: {base: [Endless Riches, Watchful Sentry]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting Watchful Sentry
expect:
  Watchful Sentry: {at: banishment}
  Ana: {drew: 0, trash: 0}
---
title: A Flow spell can be played for its ordinary cost
players:
  Ana: {base: [Endless Riches], trash: [Brittle Steel]}
  Bo: {base: [Seal of Rage]}
steps:
  - Ana plays Brittle Steel from trash targeting Seal of Rage
expect:
  Brittle Steel: {at: banishment}
  Ana: {paid: {energy: 2, power: 1}}
---
title: Killed, it banishes itself
players:
  Ana: {}
  Bo: {base: [Endless Riches]}
steps:
  - Ana plays Brittle Steel targeting Endless Riches
expect:
  Endless Riches: {at: banishment}
---
title: A card cannot be hidden from the trash
players:
  Ana: {base: [Endless Riches], trash: [Hidden Blade], at: {left: [{might: 2, id: keeper}]}}
  Bo: {}
steps:
  - illegal: Ana hides Hidden Blade at left
expect:
  Hidden Blade: {at: trash}
