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
