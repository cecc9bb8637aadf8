title: The top card can be sent away before a reveal
players:
  Ana:
    base: [Void Hatchling]
    at: {left: [Apprentice Smith]}
    deck: [Cleave, Doran's Blade, Gust]
  Bo: {}
steps:
  - Ana moves Apprentice Smith to base
expect:
  Cleave: {at: deck}
sometimes:
  - {Doran's Blade: {at: hand}, Ana: {deck_top: [Gust]}}
  - {Ana: {drew: 0, deck_top: [Doran's Blade]}}
---
title: It does not help an opponent's reveal
players:
  Ana:
    at: {left: [Apprentice Smith]}
    deck: [Cleave, Doran's Blade]
  Bo:
    base: [Void Hatchling]
steps:
  - Ana moves Apprentice Smith to base
expect:
  Ana: {drew: 0, deck_top: [Doran's Blade]}
---
title: Looking at cards is no reveal
players:
  Ana: {base: [Void Hatchling], deck: [Cleave, Gust, Flash]}
  Bo: {}
steps:
  - Ana plays Called Shot
expect:
  Ana: {deck_top: [Flash], drew: 1}
---
title: One card is skipped before a reveal of two
players:
  Ana: {base: [Void Hatchling], deck: [Cleave, Gust, Flash, Charm]}
  Bo: {}
steps:
  - Ana plays Void Rush
choices:
  - Ana picks Cleave for Void Hatchling
  - Ana picks nothing for Void Rush
expect:
  Gust: {at: hand}
  Flash: {at: hand}
  Ana: {deck_top: [Charm]}
---
title: Accepting it recycles the top card
players:
  Ana: {base: [Void Hatchling], at: {left: [Apprentice Smith]}, deck: [Cleave, Doran's Blade]}
  Bo: {}
steps:
  - Ana moves Apprentice Smith to base
choices:
  - Ana accepts Void Hatchling
expect:
  Doran's Blade: {at: hand}
