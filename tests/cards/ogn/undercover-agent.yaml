title: Its death swaps two cards for two new ones
players:
  Ana: {}
  Bo: {base: [Undercover Agent], hand: [Cleave, Gust]}
steps:
  - Ana plays Vengeance targeting Undercover Agent
expect:
  Cleave: {at: trash}
  Gust: {at: trash}
  Bo: {drew: 2, hand: 2}
---
title: An empty hand still draws
players:
  Ana: {}
  Bo: {base: [Undercover Agent]}
steps:
  - Ana plays Vengeance targeting Undercover Agent
expect:
  Bo: {drew: 2, hand: 2}
