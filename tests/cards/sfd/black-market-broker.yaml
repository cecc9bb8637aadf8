title: Gold for a card played from facedown, none from hand
players:
  Ana:
    base: [Black Market Broker]
    at: {left: [{might: 2, id: ally}]}
    hidden: {left: Consult the Past}
  Bo: {}
steps:
  - Ana plays Cleave targeting ally
  - Ana plays Consult the Past from hidden
expect:
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 1}}
---
title: An opponent's facedown card makes no Gold
players:
  Ana: {base: [Black Market Broker]}
  Bo: {at: {left: [{might: 2, id: foe}]}, hidden: {left: Consult the Past}}
steps:
  - Ana plays Cleave targeting foe
  - Bo responds with Consult the Past
expect:
  Ana: {controls: {Gold: 0}}
  Bo: {drew: 2}
