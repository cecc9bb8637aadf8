title: A returned gear readies it and lends its cost as Might
players:
  Ana:
    base: [Iron Ballista]
  Bo: {}
steps:
  - Ana plays Spirit of the Forge with the additional cost
expect:
  Iron Ballista: {at: hand}
  Spirit of the Forge: {exhausted: false, might: 7}
---
title: At the plain price it is an ordinary unit
players:
  Ana:
    base: [Iron Ballista]
  Bo: {}
steps:
  - Ana plays Spirit of the Forge
expect:
  Iron Ballista: {at: base}
  Spirit of the Forge: {exhausted: true, might: 4}
---
title: A Gold readies it and adds nothing
players:
  Ana:
    base: [Gold]
  Bo: {}
steps:
  - Ana plays Spirit of the Forge with the additional cost
expect:
  Spirit of the Forge: {might: 4, exhausted: false}
