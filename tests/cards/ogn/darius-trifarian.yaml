title: The second card readies and strengthens him, not the first or third
players:
  Ana: {base: [{card: Darius Trifarian, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - resolve chain
  - check:
      Darius Trifarian: {exhausted: true, might: 5}
  - Ana plays Playful Phantom
  - resolve chain
  - check:
      Darius Trifarian: {exhausted: false, might: 7}
  - Ana plays Vanguard Sergeant
  - resolve chain
  - check:
      Darius Trifarian: {might: 7}
  - Ana ends the turn
expect:
  Darius Trifarian: {might: 5}
---
title: He can be that second card himself
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - Ana plays Darius Trifarian
expect:
  Darius Trifarian: {exhausted: false, might: 7}
---
title: A card from earlier in the turn counts as the first
players:
  Ana: {cards_played: 1}
  Bo: {}
steps:
  - Ana plays Darius Trifarian
expect:
  Darius Trifarian: {might: 7, exhausted: false}
---
title: As the third card he gets nothing
players:
  Ana: {cards_played: 2}
  Bo: {}
steps:
  - Ana plays Darius Trifarian
expect:
  Darius Trifarian: {might: 5, exhausted: true}
---
title: A token is not a second card
players:
  Ana: {base: [{card: Darius Trifarian, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Faithful Manufactor
expect:
  Darius Trifarian: {might: 5, exhausted: true}
---
title: A countered second card does nothing for him
players:
  Ana: {base: [{card: Darius Trifarian, exhausted: true}], cards_played: 1}
  Bo: {}
steps:
  - Ana plays Consult the Past
  - Bo responds with Defy targeting Consult the Past
expect:
  Darius Trifarian: {might: 5, exhausted: true}
