title: Draws for a unit played in a showdown, not before
players:
  Ana:
    base: [Fresh Beans, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - resolve chain
  - check: {Ana: {drew: 0}}
  - Ana moves scout to left
  - Ana plays Inferna to left
choices:
  - Ana accepts Fresh Beans
expect:
  Fresh Beans: {exhausted: true}
  Ana: {drew: 1}
---
title: A token played in a showdown draws, once for the one exhaust
players:
  Ana:
    base: [Fresh Beans, {might: 3, id: ally}]
  Bo: {}
steps:
  - Ana moves ally to left
  - Ana plays Flurry of Feathers with mode 2
choices:
  - Ana accepts Fresh Beans
expect:
  Ana: {drew: 1, controls: {Bird: 4}}
