title: Two buffs become two exhausted runes
players:
  Ana:
    base: [{might: 2, id: ally, buffed: true}, {might: 2, id: partner, buffed: true}, {might: 2, id: veteran, buffed: true}]
    runes: {Order: 4}
  Bo: {}
steps:
  - Ana plays Albus Ferros
choices:
  - Ana picks ally and partner for Albus Ferros
expect:
  ally: {buffed: false}
  partner: {buffed: false}
  veteran: {buffed: true}
  Ana: {channeled: 2, ready_runes: 0}
---
title: With no buffs there are no runes
players:
  Ana: {runes: {Order: 4}}
  Bo: {}
steps:
  - Ana plays Albus Ferros
expect:
  Ana: {channeled: 0}
---
title: Each of Lee Sin's buffs is a rune
players:
  Ana: {base: [{card: Lee Sin Ascetic, buffs: 2}]}
  Bo: {}
steps:
  - Ana plays Albus Ferros
choices:
  - Ana picks Lee Sin Ascetic, Lee Sin Ascetic for Albus Ferros
expect:
  Ana: {channeled: 2}
  Lee Sin Ascetic: {buffed: false}
