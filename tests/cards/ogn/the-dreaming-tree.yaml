title: Only Ana's first spell on her own unit there draws
battlefields: {left: The Dreaming Tree}
players:
  Ana: {base: [{might: 2, id: reserve}], at: {left: [{might: 5, id: ally}]}}
  Bo: {}
steps:
  - Ana plays Cleave targeting reserve
  - resolve chain
  - check:
      Ana: {drew: 0}
  - Ana plays Cleave targeting ally
  - resolve chain
  - check:
      Ana: {drew: 1}
  - Ana plays Cleave targeting ally
expect:
  Ana: {drew: 1}
---
title: An enemy's spell and an ability draw nothing
battlefields: {left: The Dreaming Tree}
players:
  Ana: {legend: Blind Monk, at: {left: [{might: 5, id: ally}]}}
  Bo: {}
steps:
  - Ana activates legend targeting ally
  - Bo responds with Smoke Screen targeting ally
expect:
  Ana: {drew: 0}
  Bo: {drew: 0}
