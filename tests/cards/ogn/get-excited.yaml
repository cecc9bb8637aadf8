title: The discarded card's Energy sets the damage, and its Power doesn't count
players:
  Ana: {hand: [Get Excited, Vengeance]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 7, id: guard}]}
steps:
  - illegal: Ana plays Get Excited targeting reserve
  - Ana plays Get Excited targeting guard
expect:
  Vengeance: {at: trash}
  guard: {damage: 4}
  Get Excited: {has: [Action]}
---
title: With nothing to discard there is no damage
players:
  Ana: {}
  Bo: {at: {left: [{might: 7, id: guard}]}}
steps:
  - Ana plays Get Excited targeting guard
expect:
  guard: {damage: 0}
---
title: The discard happens though the target has fled
players:
  Ana: {hand: [Get Excited, Mountain Drake]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Get Excited targeting guard
  - Bo responds with Flash targeting guard
expect:
  Mountain Drake: {at: trash}
  guard: {at: base, damage: 0}
---
title: A discard that costs no Energy leaves nothing for Bonus Damage to add to
players:
  Ana: {hand: [Get Excited, Seal of Rage], base: [Annie Fiery]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Get Excited targeting guard
expect:
  guard: {damage: 0}
---
title: The printed cost counts, even if the card is then played from the trash
players:
  Ana: {hand: [Get Excited, Flame Chompers]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana plays Get Excited targeting guard
choices:
  - Ana accepts Flame Chompers
expect:
  guard: {damage: 3}
  Flame Chompers: {at: base}
