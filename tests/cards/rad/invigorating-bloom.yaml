title: Its bonus makes a unit Mighty enough to pay for a card
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 4, id: scout}]
  Bo: {}
steps:
  - Ana plays Invigorating Bloom
  - Ana activates Invigorating Bloom
choices:
  - Ana targets ally with Invigorating Bloom
expect:
  ally: {might: 5, exhausted: true}
  scout: {exhausted: false}
  Invigorating Bloom: {exhausted: true}
  Ana: {drew: 1}
---
title: A 4-Might unit cannot pay
players:
  Ana:
    base: [Invigorating Bloom, {might: 4, id: scout}]
  Bo: {}
steps:
  - illegal: Ana activates Invigorating Bloom
expect:
  Ana: {drew: 0}
