title: Readied by his first conquest but not his second
players:
  Ana:
    base: [{card: Lucian Merciless, keywords: [Ganking]}]
  Bo: {}
steps:
  - Ana moves Lucian Merciless to left
  - settle
  - check: {Lucian Merciless: {exhausted: false}}
  - Ana moves Lucian Merciless to right
expect:
  Lucian Merciless: {at: right, exhausted: true}
  Ana: {points: 2}
---
title: Picks up an Equipment on arrival with the Power waived
players:
  Ana:
    base: [Doran's Blade]
  Bo: {}
steps:
  - Ana plays Lucian Merciless
choices:
  - Ana targets Doran's Blade with Lucian Merciless
expect:
  Lucian Merciless: {has: [Weaponmaster]}
  Doran's Blade: {attached_to: Lucian Merciless}
  Ana: {paid: {energy: 3, power: 0}}
