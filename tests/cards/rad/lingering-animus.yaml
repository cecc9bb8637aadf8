title: A friendly unit's death lets it enter ready
players:
  Ana:
    base: [{might: 1, id: fodder}]
  Bo: {}
steps:
  - Ana plays Vengeance targeting fodder
  - Ana plays Lingering Animus
expect:
  Lingering Animus: {exhausted: false}
---
title: So does a friendly gear's
players:
  Ana:
    base: [Orb of Regret]
  Bo: {}
steps:
  - Ana plays Detonate targeting Orb of Regret
  - Ana plays Lingering Animus
expect:
  Lingering Animus: {exhausted: false}
---
title: An enemy's does not
players:
  Ana: {}
  Bo:
    base: [{might: 1, id: guard}]
steps:
  - Ana plays Vengeance targeting guard
  - Ana plays Lingering Animus
expect:
  Lingering Animus: {exhausted: true}
---
title: A Gold spent on its own cost counts as a death
players:
  Ana:
    base: [Gold]
  Bo: {}
steps:
  - Ana activates Gold
  - Ana plays Lingering Animus
expect:
  Lingering Animus: {exhausted: false}
