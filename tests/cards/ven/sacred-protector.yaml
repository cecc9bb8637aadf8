title: Alone it deals nothing
players:
  Ana:
    base: [Sacred Protector]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves Sacred Protector to left
expect:
  guard: {at: left}
  Sacred Protector: {at: base}
---
title: With one companion it fights
players:
  Ana:
    base: [Sacred Protector, {might: 1, id: ally}]
  Bo:
    at: {left: [{might: 7, id: brute, stunned: true}]}
steps:
  - Ana moves Sacred Protector and ally to left
expect:
  brute: {at: trash}
---
title: With two it deals nothing again
players:
  Ana:
    base: [Sacred Protector, {might: 1, id: ally}, {might: 1, id: scout}]
  Bo:
    at: {left: [{might: 3, id: guard, stunned: true}]}
steps:
  - Ana moves Sacred Protector, ally and scout to left
expect:
  guard: {at: left}
