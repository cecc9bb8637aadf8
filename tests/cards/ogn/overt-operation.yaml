title: A buffed unit may ready, and all of Ana's end up buffed
players:
  Ana:
    base: [{might: 2, id: veteran, buffed: true, exhausted: true}]
    at: {left: [{might: 2, id: novice, exhausted: true}]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Overt Operation
expect:
  veteran: {buffed: true}
  novice: {buffed: true, exhausted: true}
  foe: {buffed: false}
  Overt Operation: {has: [Action]}
sometimes:
  - {veteran: {exhausted: false}}
  - {veteran: {exhausted: true}}
---
title: The buff can be spent and regained, which sets off Mistfall
players:
  Ana: {base: [Mistfall, {might: 1, id: scout, buffed: true, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Overt Operation
choices:
  - Ana picks scout for Overt Operation
  - Ana accepts Mistfall
expect:
  scout: {buffed: true, exhausted: false}
  Mistfall: {exhausted: true}
---
title: Ana may spend nothing
players:
  Ana: {base: [{might: 1, id: scout, buffed: true, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Overt Operation
choices:
  - Ana declines Overt Operation
expect:
  scout: {buffed: true, exhausted: true}
---
title: A plain yes spends the only buff
players:
  Ana: {base: [{might: 1, id: scout, buffed: true, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Overt Operation
choices:
  - Ana accepts Overt Operation
expect:
  scout: {buffed: true, exhausted: false}
