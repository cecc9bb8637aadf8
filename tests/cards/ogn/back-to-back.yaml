title: Two of Ana's units get 2 for the turn
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [{might: 3, id: partner}]}
    hand: [Back to Back]
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana plays Back to Back targeting ally and foe
  - illegal: Ana plays Back to Back targeting ally and ally
  - Ana plays Back to Back targeting ally and partner
  - resolve chain
  - check:
      ally: {might: 4}
      partner: {might: 5}
  - Ana ends the turn
expect:
  ally: {might: 2}
  partner: {might: 3}
  Back to Back: {has: [Reaction]}
---
title: It needs two different units, and goes ahead with the one that is left
players:
  Ana: {at: {left: [{might: 2, id: scout}, {might: 2, id: archer}]}}
  Bo: {}
steps:
  - illegal: Ana plays Back to Back targeting scout, scout
  - Ana plays Back to Back targeting scout, archer
  - Bo responds with Gust targeting scout
expect:
  archer: {might: 4}
