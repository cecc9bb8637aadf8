title: It bounces a unit outside the bases
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Zaunite Bouncer
expect:
  giant: {at: hand}
  reserve: {at: base}
---
title: It can't bounce itself
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Zaunite Bouncer to left
expect:
  Zaunite Bouncer: {at: left}
  holder: {at: hand}
