title: A loose Equipment is attached for one Energy
players:
  Ana:
    legend: Grandmaster at Arms
    base: [Doran's Blade, {might: 2, id: ally}]
  Bo: {}
steps:
  - illegal: Ana activates legend ability 2 targeting Doran's Blade and ally
  - Ana activates legend ability 1 targeting Doran's Blade and ally
expect:
  Doran's Blade: {attached_to: ally}
  Grandmaster at Arms: {exhausted: true}
  Ana: {paid: {energy: 1, power: 0}}
---
title: A worn Equipment changes hands for free
players:
  Ana:
    legend: Grandmaster at Arms
    base: [{might: 2, id: ally}, {might: 2, id: pal, equipment: [Doran's Blade]}]
  Bo: {}
steps:
  - illegal: Ana activates legend ability 1 targeting Doran's Blade and ally
  - Ana activates legend ability 2 targeting Doran's Blade and ally
expect:
  ally: {might: 4}
  pal: {might: 2}
  Grandmaster at Arms: {exhausted: true}
  Ana: {paid: {energy: 0, power: 0}}
