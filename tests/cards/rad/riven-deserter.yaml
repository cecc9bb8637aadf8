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
---
title: A friend may pay to ready itself
players:
  Ana:
    base: [Riven Deserter, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana activates Riven Deserter targeting ally
choices:
  - Ana picks ally for Riven Deserter
expect:
  ally: {exhausted: false}
  Riven Deserter: {might: 6}
---
title: Two friends moving together give two Might
players:
  Ana:
    base: [Riven Deserter, {might: 2, id: ally}, {might: 2, id: other}]
  Bo: {}
steps:
  - Ana moves ally and other to left
expect:
  Riven Deserter: {might: 7}
