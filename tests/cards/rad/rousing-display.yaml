title: Two Recruits go to base
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Rousing Display
expect:
  Ana: {controls: {Recruit: 2}}
  Recruit: {at: base}
---
title: Showing a 7-cost card makes it four
players:
  Ana:
    hand: [Rousing Display, Mega-Mech, Horns of the Dragon]
  Bo: {}
steps:
  - illegal: Ana plays Rousing Display showing off Horns of the Dragon
  - Ana plays Rousing Display showing off Mega-Mech
expect:
  Ana: {controls: {Recruit: 4}}
---
title: A costly unit on the board can be shown
players:
  Ana:
    base: [Mega-Mech]
  Bo: {}
steps:
  - Ana plays Rousing Display showing off Mega-Mech
expect:
  Ana: {controls: {Recruit: 4}}
