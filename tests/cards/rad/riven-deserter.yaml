title: Exhausting a friend readies a unit and strengthens her, once a turn
players:
  Ana:
    base: [Riven Deserter, {might: 2, id: scout}, {might: 2, id: tired, exhausted: true}]
  Bo: {}
steps:
  - Ana activates Riven Deserter targeting tired
  - illegal: Ana activates Riven Deserter targeting scout
choices:
  - Ana picks scout for Riven Deserter
expect:
  scout: {exhausted: true}
  tired: {exhausted: false}
  Riven Deserter: {might: 6}
---
title: Her own exhaustion is not counted
players:
  Ana:
    base: [Riven Deserter, {might: 2, id: scout}, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana moves Riven Deserter, scout and ally to left
expect:
  Riven Deserter: {might: 7}
