title: The gear's controller gets two cards
players:
  Ana: {hand: [Detonate]}
  Bo: {base: [Iron Ballista, {might: 2, id: foe}]}
steps:
  - illegal: Ana plays Detonate targeting foe
  - Ana plays Detonate targeting Iron Ballista
expect:
  Iron Ballista: {at: trash}
  Bo: {drew: 2}
  Ana: {drew: 0}
---
title: A gear that has left draws nobody a card
players:
  Ana: {}
  Bo: {base: [Gold]}
steps:
  - Ana plays Detonate targeting Gold
  - Bo responds by activating Gold
expect:
  Bo: {drew: 0}
---
title: A stolen gear draws for the thief and goes to its owner's trash
players:
  Ana: {}
  Bo: {base: [{card: Doran's Blade, owner: Ana}]}
steps:
  - Ana plays Detonate targeting Doran's Blade
expect:
  Bo: {drew: 2, trash: 0}
  Ana: {drew: 0, trash: 2}
