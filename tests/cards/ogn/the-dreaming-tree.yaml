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
---
title: An attacker draws as well, and a counter doesn't take the card back
attacker: Ana
battlefields: {left: The Dreaming Tree}
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Cleave targeting scout
  - Bo responds with Defy targeting Cleave
  - Bo plays Block targeting guard
expect:
  Ana: {drew: 1}
  Bo: {drew: 1}
---
title: Two targets of one spell draw one card
battlefields: {left: The Dreaming Tree}
players:
  Ana: {at: {left: [{might: 2, id: scout}, {might: 2, id: archer}]}}
  Bo: {}
steps:
  - Ana plays Back to Back targeting scout, archer
expect:
  Ana: {drew: 1}
