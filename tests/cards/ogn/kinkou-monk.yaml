title: Two of Ana's other units get buffs
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 2, id: partner}, {might: 2, id: novice}]
  Bo: {}
steps:
  - Ana plays Kinkou Monk
choices:
  - Ana targets ally and partner with Kinkou Monk
expect:
  ally: {buffed: true}
  partner: {buffed: true}
  novice: {buffed: false}
  Kinkou Monk: {buffed: false}
---
title: One is allowed, but never itself or an enemy
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Kinkou Monk
expect:
  Kinkou Monk: {buffed: false}
  foe: {buffed: false}
sometimes:
  - {ally: {buffed: true}}
  - {ally: {buffed: false}}
