title: A unit's life becomes two Power of any domain
players:
  Ana: {base: [Malzahar Fanatic, {might: 2, id: ally}], runes: {Mind: 2}}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana activates Malzahar Fanatic
  - check:
      ally: {at: trash}
      Malzahar Fanatic: {exhausted: true}
  - Ana plays Rebuke targeting guard
choices:
  - Ana picks ally for Malzahar Fanatic
expect:
  guard: {at: hand}
  Ana: {runes: 2, paid: {energy: 2, power: 2}}
---
title: A gear will do, even in a showdown
players:
  Ana: {base: [Malzahar Fanatic, Iron Ballista, {might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana activates Malzahar Fanatic
choices:
  - Ana picks Iron Ballista for Malzahar Fanatic
expect:
  Iron Ballista: {at: trash}
  Malzahar Fanatic: {at: base, exhausted: true}
---
title: He can be his own victim
players:
  Ana: {base: [Malzahar Fanatic]}
  Bo: {}
steps:
  - Ana activates Malzahar Fanatic
expect:
  Malzahar Fanatic: {at: trash}
