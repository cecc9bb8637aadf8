title: A tie for biggest draws nothing and a clear lead draws
players:
  Ana:
    base: [Titanic Shrine]
  Bo:
    base: [{might: 5, id: brute}]
steps:
  - Ana plays Playful Phantom
  - settle
  - check:
      Ana: {drew: 0}
      Titanic Shrine: {exhausted: false}
  - Ana plays Mega-Mech
choices:
  - Ana accepts Titanic Shrine
expect:
  Ana: {drew: 1}
  Titanic Shrine: {exhausted: true}
---
title: A pump in response is too late
players:
  Ana:
    base: [Titanic Shrine]
  Bo:
    base: [{might: 4, id: foe}]
steps:
  - Ana plays Playful Phantom
  - Bo responds with Discipline targeting foe
choices:
  - Ana accepts Titanic Shrine
expect:
  Ana: {drew: 1}
