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
---
title: A stunned unit that the Hourglass saves stays stunned
players:
  Ana: {}
  Bo: {base: [{might: 2, id: guard, stunned: true}, Zhonyas Hourglass]}
steps:
  - Ana plays Solari Chief
expect:
  guard: {at: base, stunned: true}
  Zhonyas Hourglass: {at: trash}
