title: From a battlefield he hits any unit
players:
  Ana:
    at: {left: [Xerath Freed]}
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana activates Xerath Freed targeting foe
expect:
  foe: {damage: 3}
  Xerath Freed: {exhausted: true}
  Ana: {paid: {energy: 0, power: 1}}
---
title: From base he cannot
players:
  Ana:
    base: [Xerath Freed]
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - illegal: Ana activates Xerath Freed targeting foe
expect:
  foe: {damage: 0}
---
title: Leaving the battlefield in response does not stop the damage
players:
  Ana:
    at: {left: [Xerath Freed]}
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana activates Xerath targeting foe
  - Ana responds with Flash targeting Xerath
expect:
  foe: {damage: 3}
