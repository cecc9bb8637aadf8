title: A unit is ready at her battlefield and exhausted in base
players:
  Ana:
    legend: The Exile
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker to left
  - Ana plays Vanguard Sergeant
expect:
  Shipyard Skulker: {exhausted: false}
  Vanguard Sergeant: {exhausted: true}
---
title: An open battlefield does not count
players:
  Ana:
    legend: The Exile
  Bo: {}
steps:
  - Ana plays Ocean Drake to left
choices:
  - Ana declines Ocean Drake
expect:
  Ocean Drake: {at: left, exhausted: true}
---
title: Tokens and facedown units enter ready too
players:
  Ana:
    legend: The Exile
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Pyke Returned}
  Bo: {}
steps:
  - Ana plays Pyke Returned from hidden
  - Ana plays Industrious Mechsmith to left
expect:
  Pyke Returned: {exhausted: false}
  Mech: {exhausted: false}
