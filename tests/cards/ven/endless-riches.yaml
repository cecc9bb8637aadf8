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
