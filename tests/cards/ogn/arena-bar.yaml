title: It buffs only a unit of Ana's that is exhausted
players:
  Ana:
    base: [Arena Bar, {might: 2, id: ally, exhausted: true}, {might: 2, id: partner}]
  Bo: {base: [{might: 2, id: foe, exhausted: true}]}
steps:
  - illegal: Ana activates Arena Bar targeting partner
  - illegal: Ana activates Arena Bar targeting foe
  - Ana activates Arena Bar targeting ally
expect:
  ally: {buffed: true, might: 3}
  Arena Bar: {exhausted: true}
---
title: A target that readies in response gets no buff
players:
  Ana: {base: [Arena Bar, {card: Darius Trifarian, exhausted: true}], cards_played: 1}
  Bo: {}
steps:
  - Ana activates Arena Bar targeting Darius Trifarian
  - Ana responds with Consult the Past
expect:
  Darius Trifarian: {buffed: false}
