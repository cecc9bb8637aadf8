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
