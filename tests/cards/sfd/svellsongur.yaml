title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Svellsongur, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Svellsongur to foe
  - Ana equips Svellsongur to ally
expect:
  Svellsongur: {attached_to: ally}
  ally: {might: 2}
  Ana: {paid: {energy: 1, power: 1}}
---
title: The wearer's printed trigger happens twice
players:
  Ana:
    base: [Svellsongur, Stellacorn Herder]
  Bo: {}
steps:
  - Ana equips Svellsongur to Stellacorn Herder
  - Ana moves Stellacorn Herder to left
expect:
  Ana: {drew: 2}
---
title: Printed Assault is doubled but granted Assault is not
players:
  Ana:
    base: [Svellsongur, Laurent Duelist]
  Bo: {}
steps:
  - Ana plays Cleave targeting Laurent Duelist
  - Ana equips Svellsongur to Laurent Duelist
expect:
  Laurent Duelist: {has: [Assault 7]}
---
title: Two of them make three of the ability
players:
  Ana: {at: {left: [{card: Stellacorn Herder, equipment: [Svellsongur, Svellsongur]}]}}
  Bo: {}
steps:
  - Ana moves Stellacorn Herder to base
expect:
  Ana: {drew: 3}
---
title: A Deathknell happens twice
players:
  Ana: {}
  Bo: {base: [{card: Watchful Sentry, equipment: [Svellsongur]}]}
steps:
  - Ana plays Vengeance targeting Watchful Sentry
expect:
  Bo: {drew: 2}
---
title: A passive bonus is doubled
players:
  Ana: {base: [{card: Rumble Scrapper, equipment: [Svellsongur]}]}
  Bo: {}
expect:
  Rumble Scrapper: {might: 6}
