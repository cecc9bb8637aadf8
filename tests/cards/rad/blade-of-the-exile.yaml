title: Either a Power or an exhausted friend pays to equip it
players:
  Ana:
    base: [Blade of the Exile, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana equips Blade of the Exile to ally
expect:
  ally: {might: 5, has: [Ganking]}
  Blade of the Exile: {attached_to: ally}
sometimes:
  - ally: {exhausted: false}
    Ana: {paid: {energy: 0, power: 1}}
  - ally: {exhausted: true}
    Ana: {paid: {energy: 0, power: 0}}
never:
  - ally: {exhausted: false}
    Ana: {paid: {energy: 0, power: 0}}
---
title: The wearer itself can be exhausted to pay
players:
  Ana:
    base: [Blade of the Exile, {might: 2, id: ally}]
    runes: {}
  Bo: {}
steps:
  - Ana equips Blade of the Exile to ally
expect:
  ally: {exhausted: true, might: 5}
---
title: A step's mode says which cost is paid
players:
  Ana:
    base: [Blade of the Exile, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana activates Blade of the Exile targeting ally with mode 2
expect:
  ally: {exhausted: true, might: 5}
  Ana: {paid: {energy: 0, power: 0}}
---
title: Picking a unit says that it is exhausted to pay
players:
  Ana:
    base: [Blade of the Exile, {might: 2, id: ally}, {might: 1, id: other}]
  Bo: {}
steps:
  - Ana equips Blade of the Exile to ally
choices:
  - Ana picks other for Blade of the Exile
expect:
  other: {exhausted: true}
  Ana: {paid: {energy: 0, power: 0}}
