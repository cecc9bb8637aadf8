title: Ready beside another Dragon
players:
  Ana:
    base: [Mountain Drake]
  Bo: {}
steps:
  - Ana plays Direwing
expect:
  Direwing: {exhausted: false}
---
title: An enemy Dragon does not count
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    base: [Mountain Drake]
steps:
  - Ana plays Direwing
expect:
  Direwing: {exhausted: true}
