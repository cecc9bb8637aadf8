title: Only an enemy Chaos unit can be hit
players:
  Ana:
    base: [Mask Mother]
    hand: [Decree of Unity]
  Bo:
    base: [Shipyard Skulker, Vanguard Sergeant]
steps:
  - illegal: Ana plays Decree of Unity targeting Vanguard Sergeant
  - illegal: Ana plays Decree of Unity targeting Mask Mother
  - Ana plays Decree of Unity targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: trash}
---
title: The same goes for gear
players:
  Ana:
    hand: [Decree of Unity]
  Bo:
    base: [Forgotten Relic, Orb of Regret]
steps:
  - illegal: Ana plays Decree of Unity targeting Orb of Regret
  - Ana plays Decree of Unity targeting Forgotten Relic
expect:
  Forgotten Relic: {at: trash}
