title: A small victim lets it go again for one Power
players:
  Ana:
    hand: [Death from Below]
  Bo:
    base: [{might: 1, id: home}]
    at: {left: [{might: 3, id: small}, {might: 4, id: big}]}
steps:
  - illegal: Ana plays Death from Below targeting home
  - Ana plays Death from Below targeting small
choices:
  - Ana accepts Death from Below
expect:
  small: {at: trash}
  big: {at: trash}
  Death from Below: {at: trash}
  Ana: {paid: {energy: 4, power: 2}}
---
title: A four-Might victim ends it
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: small}, {might: 4, id: big}]}
steps:
  - Ana plays Death from Below targeting big
expect:
  small: {at: left}
  big: {at: trash}
  Ana: {paid: {energy: 4, power: 1}}
---
title: Might is taken as it was on the board
players:
  Ana: {}
  Bo:
    at: {left: [{card: Shipyard Skulker, buffed: true}, {might: 5, id: other}]}
steps:
  - Ana plays Death from Below targeting Shipyard Skulker
expect:
  other: {at: left}
  Ana: {paid: {energy: 4, power: 1}}
---
title: A saved small unit still lets it go again
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}, {might: 5, id: other}]}
    base: [Zhonya's Hourglass]
steps:
  - Ana plays Death from Below targeting guard
choices:
  - Ana accepts Death from Below
  - Ana targets other with Death from Below
expect:
  guard: {at: base}
  other: {at: trash}
  Ana: {paid: {energy: 4, power: 2}}
---
title: A miss offers no replay
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}, {might: 5, id: other}]}
steps:
  - Ana plays Death from Below targeting guard
  - Bo responds with Flash targeting guard
expect:
  other: {at: left}
