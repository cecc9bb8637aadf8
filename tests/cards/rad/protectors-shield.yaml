title: One Energy gives the wearer Might and Tank
players:
  Ana:
    base: [Protector's Shield, {might: 2, id: ally}]
  Bo: {}
steps:
  - check:
      Protector's Shield: {has: [Quick-Draw]}
  - Ana equips Protector's Shield to ally
expect:
  ally: {might: 3, has: [Tank]}
  Ana: {paid: {energy: 1, power: 0}}
---
title: Protector's Shield attaches as it is played
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Protector's Shield
expect:
  Protector's Shield: {attached_to: ally}
  ally: {might: 3}
