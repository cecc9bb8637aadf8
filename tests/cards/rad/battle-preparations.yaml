title: Showing a gear refunds the runes
players:
  Ana:
    runes: {Calm: 2}
    base: [{might: 2, id: ally}, Orb of Regret]
  Bo: {}
steps:
  - Ana plays Battle Preparations targeting ally, a Calm rune and a Calm rune showing off Orb of Regret
expect:
  ally: {might: 4}
  Ana: {ready_runes: 2}
  Battle Preparations: {has: [Reaction]}
---
title: Without showing off there is only the Might
players:
  Ana:
    runes: {Calm: 2}
    base: [{might: 2, id: ally}, Orb of Regret]
  Bo: {}
steps:
  - Ana plays Battle Preparations targeting ally
expect:
  ally: {might: 4}
  Ana: {ready_runes: 0}
---
title: The runes ready though the unit has gone
players:
  Ana:
    runes: {Calm: 2}
    base: [Gold]
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Battle Preparations targeting ally, a Calm rune, a Calm rune showing off Gold
  - Bo responds with Gust targeting ally
expect:
  Ana: {ready_runes: 2}
---
title: The runes may be picked apart from the step
players:
  Ana:
    runes: {Calm: 2}
    base: [Gold, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Battle Preparations targeting ally showing off Gold
choices:
  - Ana picks a Calm rune, a Calm rune for Battle Preparations
expect:
  Ana: {ready_runes: 2}
