title: One Body readies the unit that was just buffed
players:
  Ana:
    legend: Blind Monk
    base: [Mistfall, {might: 2, id: ally, exhausted: true}]
  Bo: {}
steps:
  - Ana activates legend targeting ally
choices:
  - Ana accepts Mistfall
expect:
  ally: {exhausted: false, buffed: true}
  Mistfall: {exhausted: true}
  Ana: {paid: {energy: 1, power: 1}}
---
title: A unit that already had a buff doesn't set it off
players:
  Ana:
    legend: Blind Monk
    base: [Mistfall, {might: 2, id: ally, exhausted: true, buffed: true}]
  Bo: {}
steps:
  - Ana activates legend targeting ally
expect:
  ally: {exhausted: true}
  Mistfall: {exhausted: false}
