title: Two friends dying together give one buff
players:
  Ana:
    base: [Demacian Illuminators, {might: 2, id: ally}]
    at: {left: [{might: 1, id: fodder}, {might: 1, id: squire}]}
  Bo: {}
steps:
  - Ana plays Flurry of Blades
choices:
  - Ana targets ally with Demacian Illuminators
expect:
  ally: {buffed: true}
  Demacian Illuminators: {buffed: false}
---
title: An enemy's death gives none
players:
  Ana:
    base: [Demacian Illuminators]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana plays Flurry of Blades
expect:
  Demacian Illuminators: {buffed: false}
  guard: {at: trash}
---
title: Its own death gives no buff
players:
  Ana:
    base: [Demacian Illuminators, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Demacian Illuminators
expect:
  ally: {buffed: false}
