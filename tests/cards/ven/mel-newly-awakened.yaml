title: She draws on arrival and deepens a reduction only once empowered
players:
  Ana: {}
  Bo:
    base: [{might: 9, id: foe}]
steps:
  - Ana plays Mel Newly Awakened
  - settle
  - check:
      Ana: {drew: 1}
  - Ana plays Frigid Touch targeting foe
  - Ana empowers Mel Newly Awakened
  - settle
  - check:
      foe: {might: 7}
      Ana: {paid: {energy: 9, power: 1}}
  - Ana plays Stupefy targeting foe
expect:
  foe: {might: 5}
---
title: Empowered, she shields Ana's spell from Wind Wall
players:
  Ana:
    base: [{card: Mel Newly Awakened, id: hero, empowered: true}]
  Bo:
    at: {left: [{might: 5, id: foe}]}
steps:
  - Ana plays Hextech Ray targeting foe
  - Bo responds with Wind Wall targeting Hextech Ray
expect:
  foe: {damage: 3}
---
title: Unempowered, she does not
players:
  Ana:
    base: [Mel Newly Awakened]
  Bo:
    at: {left: [{might: 5, id: foe}]}
steps:
  - Ana plays Hextech Ray targeting foe
  - Bo responds with Wind Wall targeting Hextech Ray
expect:
  foe: {damage: 0}
---
title: Each execution of a repeated spell is deepened
players:
  Ana: {base: [{card: Mel Newly Awakened, empowered: true}]}
  Bo: {base: [{might: 8, id: foe}]}
steps:
  - Ana plays Frigid Touch with Repeat targeting foe then foe
expect:
  foe: {might: 2}
