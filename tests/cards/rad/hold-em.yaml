title: A unit played to base earns no discount
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - Ana plays Hold 'Em targeting Shipyard Skulker
expect:
  Shipyard Skulker: {might: 6}
  Ana: {paid: {energy: 6, power: 0}}
  Hold 'Em: {has: [Action]}
---
title: A unit played to a battlefield does
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker to left
  - Ana plays Hold 'Em targeting holder
expect:
  holder: {might: 5}
  Ana: {paid: {energy: 4, power: 0}}
---
title: So does a deployed gear
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Bushwhack Trap to left
  - Ana plays Hold 'Em targeting ally
expect:
  Ana: {paid: {energy: 2, power: 0}}
---
title: A token played to a battlefield earns the discount
players:
  Ana:
    legend: Hexplosives Expert
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana activates legend
  - Ana plays Hold 'Em targeting ally
expect:
  Ana: {paid: {energy: 2, power: 1}}
