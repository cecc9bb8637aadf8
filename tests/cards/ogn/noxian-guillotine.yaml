title: As the first card it waits for the unit to be damaged
players:
  Ana: {}
  Bo: {at: {left: [{might: 9, id: giant}, {might: 5, id: guard}]}}
steps:
  - Ana plays Noxian Guillotine targeting giant
  - resolve chain
  - check:
      giant: {at: left}
  - Ana plays Flurry of Blades
expect:
  giant: {at: trash}
  guard: {at: left, damage: 1}
  Noxian Guillotine: {has: [Action]}
---
title: After another card it kills at once
players:
  Ana: {cards_played: 1}
  Bo: {base: [{might: 9, id: giant}]}
steps:
  - Ana plays Noxian Guillotine targeting giant
expect:
  giant: {at: trash}
---
title: The sentence lapses with the turn
players:
  Ana: {}
  Bo: {at: {left: [{might: 9, id: giant}]}}
steps:
  - Ana plays Noxian Guillotine targeting giant
  - Ana ends the turn
  - Bo plays Flurry of Blades
expect:
  giant: {at: left, damage: 1}
