title: At most three cards leave Bo's trash, and none of Ana's
players:
  Ana:
    trash: [Charm]
    hand: [Disposal Order]
  Bo:
    trash: [Cleave, Gust, Flash, Stupefy]
steps:
  - illegal: Ana plays Disposal Order with mode 1 targeting Charm
  - illegal: Ana plays Disposal Order with mode 1 targeting Cleave, Gust, Flash and Stupefy
  - Ana plays Disposal Order with mode 1 targeting Cleave, Gust and Flash
expect:
  Cleave: {at: deck}
  Bo: {trash: 1, deck: 33}
  Ana: {drew: 0}
  Disposal Order: {has: [Reaction]}
---
title: The second mode draws
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Disposal Order with mode 2
expect:
  Ana: {drew: 1}
