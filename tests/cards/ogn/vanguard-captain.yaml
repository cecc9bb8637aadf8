title: After another card two Recruits appear beside it
players:
  Ana: {cards_played: 1, at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Vanguard Captain to left
expect:
  Ana: {controls: {Recruit: 2}}
never:
  - {Recruit: {at: base}}
---
title: As the first card it comes alone
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Vanguard Captain
expect:
  Ana: {controls: {Recruit: 0}}
