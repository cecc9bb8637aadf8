title: Two Might for the turn
players:
  Ana:
    base: [Tools of Empire, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana activates Tools of Empire ability 2 targeting ally
  - resolve
  - check:
      ally: {might: 4}
      Tools of Empire: {exhausted: true}
  - Ana ends the turn
expect:
  ally: {might: 2}
---
title: Four once empowered
players:
  Ana:
    base: [Tools of Empire, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana empowers Tools of Empire
  - Ana activates Tools of Empire ability 2 targeting ally
expect:
  ally: {might: 6}
  Ana: {paid: {energy: 2, power: 0}}
