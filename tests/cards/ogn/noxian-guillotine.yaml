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
---
title: A card played in response switches Legion on
players:
  Ana: {}
  Bo: {base: [{might: 5, id: guard}]}
steps:
  - Ana plays Noxian Guillotine targeting guard
  - Ana responds with Stupefy targeting guard
expect:
  guard: {at: trash}
---
title: Prevented damage doesn't drop the blade
players:
  Ana: {}
  Bo: {at: {left: [{might: 7, id: guard}]}}
steps:
  - Ana plays Noxian Guillotine targeting guard
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Unyielding Spirit
expect:
  guard: {at: left}
