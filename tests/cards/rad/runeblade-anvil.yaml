title: Arriving and leaving each offer the top card at full price
players:
  Ana:
    deck: [Shipyard Skulker, Vanguard Sergeant]
  Bo: {}
steps:
  - Ana plays Runeblade Anvil
  - Ana plays Shipyard Skulker from banishment
  - Ana activates Runeblade Anvil
  - Ana plays Vanguard Sergeant from banishment
expect:
  Runeblade Anvil: {at: trash}
  Shipyard Skulker: {at: base}
  Vanguard Sergeant: {at: base}
  Ana: {paid: {energy: 10, power: 1}}
---
title: The offer is over by her next turn
players:
  Ana:
    deck: [Shipyard Skulker]
  Bo: {}
steps:
  - Ana plays Runeblade Anvil
  - Ana ends the turn
  - Bo ends the turn
  - illegal: Ana plays Shipyard Skulker from banishment
expect:
  Shipyard Skulker: {at: banishment}
---
title: Returning it to hand offers a card too
players:
  Ana:
    base: [Runeblade Anvil]
    deck: [Shipyard Skulker]
  Bo: {}
steps:
  - Ana plays Skystrike Squadron with the additional cost
  - Ana plays Shipyard Skulker from banishment
expect:
  Shipyard Skulker: {at: base}
  Ana: {paid: {energy: 6, power: 0}}
---
title: Killed on the opponent's turn, its offer lasts into hers
turn: Bo
players:
  Ana:
    base: [Runeblade Anvil]
    deck: [Shipyard Skulker]
  Bo: {}
steps:
  - Bo plays Lost to the Sands with mode 2 targeting Runeblade Anvil
  - Bo ends the turn
  - Ana plays Shipyard Skulker from banishment
expect:
  Shipyard Skulker: {at: base}
