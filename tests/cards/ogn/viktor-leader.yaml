title: Only the death of Ana's other non-Recruit unit makes a Recruit
players:
  Ana: {base: [Recruit], at: {left: [Viktor Leader, {might: 2, id: ally}]}}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Vengeance targeting Recruit
  - Ana plays Vengeance targeting foe
  - resolve chain
  - check:
      Ana: {controls: {Recruit: 0}}
  - Ana plays Vengeance targeting ally
  - Ana plays Vengeance targeting Viktor Leader
expect:
  Ana: {controls: {Recruit: 1}}
  left: {controller: none}
---
title: A Sprite's death counts
players:
  Ana: {base: [Viktor Leader, Sprite]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting Sprite
expect:
  Ana: {controls: {Recruit: 1}}
