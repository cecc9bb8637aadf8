title: Grows for a gear's ability, not a legend's
players:
  Ana:
    legend: Blind Monk
    base: [Prize of Progress, Heart of Dark Ice, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana activates legend targeting ally
  - Ana activates Heart of Dark Ice targeting ally
  - resolve chain
  - check: {Prize of Progress: {might: 4}}
  - Ana ends the turn
expect:
  Prize of Progress: {might: 3}
---
title: Equip and a Gold are both gear abilities
players:
  Ana: {base: [Prize of Progress, Gold, Doran's Blade, {might: 1, id: ally}]}
  Bo: {}
steps:
  - Ana activates Gold
  - Ana equips Doran's Blade to ally
expect:
  Prize of Progress: {might: 5}
---
title: A Seal used while paying counts
players:
  Ana: {base: [Prize of Progress, Seal of Rage]}
  Bo: {at: {left: [{might: 1, id: foe}]}}
steps:
  - Ana plays Hextech Ray targeting foe using Seal of Rage
expect:
  Prize of Progress: {might: 4}
