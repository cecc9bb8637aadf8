title: Four Recruits
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Recruit the Vanguard
expect:
  Ana: {controls: {Recruit: 4}, paid: {energy: 6, power: 0}}
  Recruit the Vanguard: {has: [Action]}
---
title: The four can go to different places
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Recruit the Vanguard
choices:
  - Ana picks left for Recruit the Vanguard
  - Ana picks base for Recruit the Vanguard
  - Ana picks base for Recruit the Vanguard
  - Ana picks base for Recruit the Vanguard
expect:
  Ana: {controls: {Recruit: 4}}
---
title: A place in the step is for all four
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Recruit the Vanguard to left
  - Ana plays Flurry of Blades
expect:
  Ana: {controls: {Recruit: 0}}
