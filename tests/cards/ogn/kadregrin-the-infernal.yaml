title: It counts itself and Ana's other big unit, not the small one or Bo's
players:
  Ana: {base: [{might: 5, id: brute}, {might: 4, id: scout}]}
  Bo: {base: [{might: 8, id: giant}]}
steps:
  - Ana plays Kadregrin the Infernal
expect:
  Ana: {drew: 2}
---
title: The count is taken on resolution
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Kadregrin the Infernal
  - Bo responds with Smoke Screen targeting Kadregrin
  - Bo responds with Stupefy targeting Kadregrin
expect:
  Ana: {drew: 0}
