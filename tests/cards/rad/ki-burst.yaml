title: The stun needs a ready friend to exhaust
players:
  Ana:
    base: [{might: 2, id: ally}]
    hand: [Ki Burst, Ki Burst]
  Bo:
    base: [{might: 3, id: guard}, {might: 3, id: reserve}]
steps:
  - Ana plays Ki Burst targeting guard
  - illegal: Ana plays Ki Burst targeting reserve
expect:
  ally: {exhausted: true}
  guard: {stunned: true}
  reserve: {stunned: false}
---
title: It has Action
players:
  Ana:
    hand: [Ki Burst]
  Bo: {}
expect:
  Ki Burst: {has: [Action]}
---
title: Exhausting for the cost sets off an exhaust trigger
players:
  Ana:
    base: [Seraphine Not Alone]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Ki Burst targeting foe
expect:
  foe: {stunned: true}
  Ana: {controls: {Recruit: 1}}
