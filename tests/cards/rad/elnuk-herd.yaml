title: From hand it gives 3 Might and stays
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Elnuk Herd
choices:
  - Ana targets ally with Elnuk Herd
expect:
  ally: {might: 5}
  Elnuk Herd: {at: base, has: [Hidden]}
---
title: From facedown it gives 3 Might and is recycled
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Elnuk Herd}
  Bo: {}
steps:
  - Ana plays Elnuk Herd from hidden to left
choices:
  - Ana targets holder with Elnuk Herd
expect:
  holder: {might: 5}
  Elnuk Herd: {at: deck}
---
title: It is recycled though its target has gone
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Elnuk Herd}
  Bo: {}
steps:
  - Ana plays Elnuk Herd from hidden
  - Bo responds with Gust targeting holder
choices:
  - Ana targets holder with Elnuk Herd
expect:
  Elnuk Herd: {at: deck}
