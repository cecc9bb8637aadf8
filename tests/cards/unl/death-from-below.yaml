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
