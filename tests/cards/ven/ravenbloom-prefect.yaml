title: The Prefect trades itself for an opponent's new gear
players:
  Ana: {}
  Bo:
    base: [Ravenbloom Prefect]
steps:
  - Ana plays Orb of Regret
choices:
  - Bo accepts Ravenbloom Prefect
expect:
  Ravenbloom Prefect: {at: banishment}
  Orb of Regret: {at: banishment}
---
title: Its controller's gear is left alone
players:
  Ana:
    base: [Ravenbloom Prefect]
  Bo: {}
steps:
  - Ana plays Orb of Regret
expect:
  Ravenbloom Prefect: {at: base}
  Orb of Regret: {at: base}
---
title: A Quick-Draw weapon is banished before it attaches
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [Ravenbloom Prefect]}
steps:
  - Ana plays Long Sword
choices:
  - Bo accepts Ravenbloom Prefect
expect:
  Long Sword: {at: banishment}
  ally: {might: 2}
---
title: A Gold token is a gear that is played
players:
  Ana: {}
  Bo: {base: [Ravenbloom Prefect]}
steps:
  - Ana plays Bushwhack
choices:
  - Bo accepts Ravenbloom Prefect
expect:
  Gold: {at: gone}
  Ravenbloom Prefect: {at: banishment}
