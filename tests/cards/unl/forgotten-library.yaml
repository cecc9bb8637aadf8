title: Only the costly spell lets its controller Predict
battlefields: {left: Forgotten Library}
players:
  Ana:
    deck: [Gust, Flash, Charm]
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Cleave targeting ally
  - settle
  - check:
      Ana: {deck_top: [Gust]}
  - Ana plays Vengeance targeting foe
choices:
  - Ana picks Gust for Forgotten Library
expect:
  Ana: {deck_top: [Flash]}
---
title: Nothing happens while Bo controls it
battlefields: {left: Forgotten Library}
players:
  Ana:
    deck: [Gust]
  Bo:
    base: [{might: 2, id: foe}]
    deck: [Flash]
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Vengeance targeting foe
expect:
  Ana: {deck_top: [Gust]}
  Bo: {deck_top: [Flash]}
