title: A buff pays for it
players:
  Ana:
    base: [{might: 2, id: ally, exhausted: true}, {might: 2, id: veteran, buffed: true}]
  Bo: {}
steps:
  - Ana plays Wallop targeting ally with the additional cost
expect:
  ally: {exhausted: false}
  veteran: {buffed: false}
  Ana: {paid: {energy: 0, power: 0}}
  Wallop: {has: [Action]}
---
title: Otherwise it costs 2
players:
  Ana: {base: [{might: 2, id: ally, exhausted: true, buffed: true}]}
  Bo: {}
steps:
  - Ana plays Wallop targeting ally
expect:
  ally: {exhausted: false, buffed: true}
  Ana: {paid: {energy: 2, power: 0}}
---
title: Deflect is still owed when a buff pays
players:
  Ana: {base: [{might: 2, id: scout, buffed: true}]}
  Bo: {base: [{card: Pouty Poro, exhausted: true}]}
steps:
  - Ana plays Wallop targeting Pouty Poro with the additional cost
expect:
  Ana: {paid: {energy: 0, power: 1}}
  scout: {buffed: false}
