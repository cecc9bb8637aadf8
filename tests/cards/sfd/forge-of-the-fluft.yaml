title: Its controller's legend attaches Equipment for free
battlefields: {left: Forge of the Fluft}
players:
  Ana:
    legend: Mechanized Menace
    base: [Doran's Blade]
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana activates legend targeting Doran's Blade and ally
expect:
  Doran's Blade: {attached_to: ally}
  Mechanized Menace: {exhausted: true}
  Ana: {paid: {energy: 0, power: 0}}
---
title: The other player's legend gains nothing
battlefields: {left: Forge of the Fluft}
players:
  Ana:
    legend: Blind Monk
    base: [Doran's Blade, {might: 2, id: ally}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - illegal: Ana activates legend ability 2 targeting Doran's Blade and ally
expect:
  Doran's Blade: {attached_to: none}
---
title: The granted ability comes after the legend's own
battlefields: {left: Forge of the Fluft}
players:
  Ana: {legend: Blind Monk, at: {left: [{might: 2, id: smith}]}, base: [B.F. Sword]}
  Bo: {}
steps:
  - Ana activates legend ability 2 targeting B.F. Sword and smith
expect:
  smith: {might: 5}
