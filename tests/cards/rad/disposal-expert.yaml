title: With no other unit of hers it enters ready
players:
  Ana:
    base: [Orb of Regret]
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana plays Disposal Expert
expect:
  Disposal Expert: {exhausted: false, has: [Disarm 2]}
---
title: With one anywhere it enters exhausted
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Disposal Expert
expect:
  Disposal Expert: {exhausted: true}
---
title: Disposal Expert takes 2 Might from a defender by attacking
players:
  Ana: {base: [Disposal Expert]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Disposal Expert to left
  - resolve chain
  - stop
expect:
  guard: {might: 7}
