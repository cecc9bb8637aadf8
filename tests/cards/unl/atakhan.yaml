title: The victim's whole cost comes off the price
players:
  Ana:
    base: [Yasuo Remorseful]
  Bo: {}
steps:
  - Ana plays Atakhan with the additional cost
expect:
  Yasuo Remorseful: {at: trash}
  Atakhan: {at: base, has: [Ganking]}
  Ana: {paid: {energy: 4, power: 1}}
---
title: The defender loses a unit at that battlefield
players:
  Ana:
    base: [Atakhan]
  Bo:
    base: [{might: 1, id: far}]
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Atakhan to left
expect:
  guard: {at: trash}
  far: {at: base}
  Atakhan: {at: left}
---
title: A token takes nothing off
players:
  Ana:
    base: [Recruit]
  Bo: {}
steps:
  - Ana plays Atakhan with the additional cost
expect:
  Ana: {paid: {energy: 10, power: 3}, controls: {Recruit: 0}}
---
title: Sent home in response, he makes nobody die
players:
  Ana:
    base: [Atakhan]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Atakhan to left
  - Ana responds with Flash targeting Atakhan
expect:
  guard: {at: left}
