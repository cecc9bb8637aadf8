title: A stunned enemy dies
players:
  Ana: {}
  Bo: {base: [{might: 8, id: giant, stunned: true}]}
steps:
  - Ana plays Solari Chief
expect:
  giant: {at: trash}
---
title: Any other enemy is only stunned
players:
  Ana: {}
  Bo: {base: [{might: 8, id: giant}]}
steps:
  - Ana plays Solari Chief
expect:
  giant: {at: base, stunned: true}
  Solari Chief: {stunned: false}
