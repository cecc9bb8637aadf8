title: Five Might spread over two friends is enough
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [{might: 3, id: pal}]}
  Bo: {}
steps:
  - Ana plays Kinkou Initiate
expect:
  Ana: {drew: 1}
---
title: Its own Might and the enemy's do not count
players:
  Ana:
    base: [{might: 4, id: ally}]
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana plays Kinkou Initiate
expect:
  Ana: {drew: 0}
---
title: The total is taken on resolution
players:
  Ana:
    base: [{might: 3, id: ally}]
  Bo: {}
steps:
  - Ana plays Kinkou Initiate
  - Ana responds with Combat Experience targeting ally
  - Ana responds with Combat Experience targeting ally
expect:
  Ana: {drew: 1}
