title: Surviving a fight empowers it
players:
  Ana:
    base: [Mournful Witness]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves Mournful Witness to left
  - check:
      Mournful Witness: {might: 2}
expect:
  Mournful Witness: {empowered: true, might: 4}
---
title: An unopposed showdown does not
players:
  Ana:
    base: [Mournful Witness]
  Bo: {}
steps:
  - Ana moves Mournful Witness to left
expect:
  Mournful Witness: {empowered: false, might: 2}
---
title: Having fled the combat, it was still in it
players:
  Ana: {base: [Mournful Witness]}
  Bo: {at: {left: [{might: 9, id: guard}]}}
steps:
  - Ana moves Mournful Witness to left
  - Ana plays Flash targeting Mournful Witness
expect:
  Mournful Witness: {empowered: true}
