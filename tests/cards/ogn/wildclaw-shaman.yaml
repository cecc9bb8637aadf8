title: It takes an ally's buff and stands ready
players:
  Ana: {base: [{might: 2, id: veteran, buffed: true}]}
  Bo: {}
steps:
  - Ana plays Wildclaw Shaman
choices:
  - Ana accepts Wildclaw Shaman
expect:
  Wildclaw Shaman: {buffed: true, exhausted: false}
  veteran: {buffed: false}
---
title: Bo's buff can't be spent
players:
  Ana: {}
  Bo: {base: [{might: 2, id: foe, buffed: true}]}
steps:
  - Ana plays Wildclaw Shaman
expect:
  Wildclaw Shaman: {buffed: false, exhausted: true}
  foe: {buffed: true}
---
title: The buff is spent before anyone can respond
players:
  Ana: {base: [{might: 2, id: scout, buffed: true}]}
  Bo: {}
steps:
  - Ana plays Wildclaw Shaman
  - check: {scout: {buffed: false}, Wildclaw Shaman: {exhausted: true}}
choices:
  - Ana accepts Wildclaw Shaman
expect:
  Wildclaw Shaman: {buffed: true, exhausted: false}
