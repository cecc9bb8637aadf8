title: A card on Bo's turn makes a Recruit, and one on Ana's doesn't
players:
  Ana: {at: {left: [Viktor Innovator]}}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Discipline targeting Viktor Innovator
  - resolve chain
  - check:
      Ana: {controls: {Recruit: 0}}
  - Ana ends the turn
  - Bo plays Cleave targeting foe
  - Ana responds with Stupefy targeting foe
expect:
  Ana: {controls: {Recruit: 1}}
  Recruit: {at: Ana's base}
---
title: A teammate's turn is not an opponent's
mode: 2v2
players:
  Ana: {}
  Bo: {}
  Cy: {base: [Viktor Innovator]}
  Di: {}
steps:
  - Cy plays Consult the Past
expect:
  Cy: {controls: {Recruit: 0}}
