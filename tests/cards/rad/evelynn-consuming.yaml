title: A facedown play readies her and one from hand does not
players:
  Ana:
    base: [{card: Evelynn Consuming, exhausted: true}]
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Consult the Past}
    hand: [Block]
  Bo: {}
steps:
  - Ana plays Block targeting holder
  - settle
  - check:
      Evelynn Consuming: {exhausted: true, might: 5}
  - Ana plays Consult the Past from hidden
expect:
  Evelynn Consuming: {exhausted: false, might: 6, has: [Ambush]}
---
title: A countered facedown spell does nothing for her
players:
  Ana:
    at: {left: [{card: Evelynn Consuming, exhausted: true}]}
    hidden: {left: Lotus Trap}
  Bo: {}
steps:
  - Ana plays Lotus Trap from hidden targeting Evelynn Consuming
  - Bo responds with Wind Wall targeting Lotus Trap
expect:
  Evelynn Consuming: {exhausted: true, might: 5}
