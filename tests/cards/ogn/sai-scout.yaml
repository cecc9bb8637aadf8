title: It can land on an empty battlefield, but not on Bo's
players:
  Ana: {hand: [Sai Scout]}
  Bo: {at: {right: [{might: 1, id: guard}]}}
steps:
  - illegal: Ana plays Sai Scout to right
  - Ana plays Sai Scout to left
expect:
  Sai Scout: {at: left, has: [Vision]}
  Ana: {points: 1}
---
title: Playing Sai Scout lets Ana recycle her top card or leave it
players:
  Ana: {deck: [Cleave, Defy]}
  Bo: {}
steps:
  - Ana plays Sai Scout
sometimes:
  - {Ana: {deck_top: [Defy]}}
  - {Ana: {deck_top: [Cleave, Defy]}}
