title: Ana's next unit gets a look at her deck, and Bo's units gain nothing
players:
  Ana: {base: [Gemcraft Seer], deck: [Cleave, Gust]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Shipyard Skulker
expect:
  Shipyard Skulker: {has: [Vision]}
  foe: {lacks: [Vision]}
  Gemcraft Seer: {has: [Vision]}
sometimes:
  - {Ana: {deck_top: [Gust]}}
  - {Ana: {deck_top: [Cleave]}}
---
title: The Seer itself looks only once
players:
  Ana: {deck: [Cleave, Gust, Charm]}
  Bo: {}
steps:
  - Ana plays Gemcraft Seer
sometimes:
  - {Ana: {deck_top: [Gust]}}
never:
  - {Ana: {deck_top: [Charm]}}
---
title: A token gets a look too
players:
  Ana: {base: [Gemcraft Seer], legend: Herald of the Arcane, deck: [Cleave, Gust]}
  Bo: {}
steps:
  - Ana activates legend
choices:
  - Ana picks Cleave for Recruit
expect:
  Ana: {deck_top: [Gust]}
