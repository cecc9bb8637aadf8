title: Buffs four of five friends
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 2, id: pal}, {might: 2, id: scout}, {might: 2, id: squire}]
  Bo: {}
steps:
  - Ana plays Fae Dragon
choices:
  - Ana targets ally, pal, scout and Fae Dragon with Fae Dragon
expect:
  ally: {buffed: true}
  pal: {buffed: true}
  scout: {buffed: true}
  Fae Dragon: {buffed: true}
  squire: {buffed: false}
  Ana: {controls: {Gold: 0}}
---
title: Spending a buff makes Gold
players:
  Ana:
    base: [Fae Dragon, {might: 2, id: ally, buffed: true}]
  Bo: {}
steps:
  - Ana plays Wallop targeting ally with the additional cost
expect:
  ally: {buffed: false}
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 1}}
---
title: A buffed unit dying spends nothing
players:
  Ana: {base: [Fae Dragon, {might: 2, id: ally, buffed: true}]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting ally
expect:
  Ana: {controls: {Gold: 0}}
