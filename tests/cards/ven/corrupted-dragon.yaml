title: On four points it arrives ready and scatters the smaller defenders
players:
  Ana:
    points: 4
  Bo:
    at: {left: [{might: 5, id: small}, {might: 4, id: other}, {might: 6, id: big}]}
steps:
  - Ana plays Corrupted Dragon
  - Ana moves Corrupted Dragon to left
  - resolve
  - stop
choices:
  - Ana targets small and other with Corrupted Dragon
expect:
  small: {at: base}
  other: {at: base}
  big: {at: left}
---
title: On five points it arrives exhausted
players:
  Ana:
    points: 5
  Bo: {}
steps:
  - Ana plays Corrupted Dragon
expect:
  Corrupted Dragon: {exhausted: true}
---
title: A six-Might defender and a unit elsewhere cannot be moved
players:
  Ana:
    base: [Corrupted Dragon]
  Bo:
    at: {left: [{might: 6, id: big}], right: [{might: 1, id: far}]}
steps:
  - Ana moves Corrupted Dragon to left
expect:
  big: {at: trash}
  far: {at: right}
---
title: A defender that grows in response stays
players:
  Ana: {base: [Corrupted Dragon]}
  Bo: {at: {left: [{might: 5, id: big}, {might: 2, id: small}]}}
steps:
  - Ana moves Corrupted Dragon to left
  - Bo responds with Discipline targeting big
choices:
  - Ana targets big and small with Corrupted Dragon
expect:
  big: {at: trash}
  small: {at: base}
