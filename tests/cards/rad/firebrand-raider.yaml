title: He, the enemy and later arrivals are all ready
players:
  Ana:
    base: [{might: 2, id: tired, exhausted: true}]
  Bo:
    base: [{might: 2, id: guard, exhausted: true}]
steps:
  - Ana plays Firebrand Raider
  - Ana plays Shipyard Skulker
expect:
  Firebrand Raider: {exhausted: false}
  guard: {exhausted: false}
  tired: {exhausted: true}
  Shipyard Skulker: {exhausted: false}
---
title: An opponent's units stay exhausted at dawn but enter ready
players:
  Ana:
    base: [Firebrand Raider]
  Bo:
    base: [{might: 2, id: guard, exhausted: true}, {card: Orb of Regret, exhausted: true}]
steps:
  - Ana ends the turn
  - Bo plays Shipyard Skulker
expect:
  guard: {exhausted: true}
  Orb of Regret: {exhausted: false}
  Shipyard Skulker: {exhausted: false}
---
title: Effects still ready units, and gear wakes as usual
phase: start
players:
  Ana:
    base: [{card: Firebrand Raider, exhausted: true}, {card: Fresh Beans, exhausted: true}]
  Bo: {}
steps:
  - settle
  - check: {Firebrand Raider: {exhausted: true}}
  - Ana plays Upstage Comedy targeting Firebrand Raider
expect:
  Firebrand Raider: {exhausted: false}
  Fresh Beans: {exhausted: false}
