title: It readies her legend and teaches it a new ability
players:
  Ana:
    legend: {card: Blind Monk, exhausted: true}
    base: [{might: 2, id: ally}]
  Bo:
    legend: {card: Eye of Twilight, exhausted: true}
steps:
  - Ana plays Heartening Soul
  - Ana activates legend ability 2 targeting ally
expect:
  ally: {might: 5, buffed: false}
  Blind Monk: {exhausted: true}
  Eye of Twilight: {exhausted: true}
  Ana: {paid: {energy: 7, power: 1}}
---
title: The granted ability comes after the printed ones
players:
  Ana:
    legend: Keeper of the Hammer
    base: [Heartening Soul]
  Bo: {}
steps:
  - Ana activates legend ability 2 targeting Heartening Soul
expect:
  Heartening Soul: {might: 10}
