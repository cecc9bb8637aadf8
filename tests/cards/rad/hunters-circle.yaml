title: Only the first permanent played here is cheaper
battlefields: {left: Hunters' Circle}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Playful Phantom
  - check:
      Ana: {paid: {energy: 5, power: 0}}
  - Ana plays Shipyard Skulker to left
  - check:
      Ana: {paid: {energy: 7, power: 0}}
  - Ana plays Bushwhack Trap to left
expect:
  Ana: {paid: {energy: 8, power: 0}}
---
title: Gear qualifies, without control of the battlefield
battlefields: {left: Hunters' Circle}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Blossoming Dreamroot to left
expect:
  Ana: {paid: {energy: 1, power: 0}}
---
title: There is no discount on the opponent's turn
battlefields: {left: Hunters' Circle}
players:
  Ana:
    base: [{might: 1, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves raider to left
  - Bo plays Soulspinner to left
expect:
  Bo: {paid: {energy: 3, power: 0}}
---
title: A token played here uses up the discount
battlefields: {left: Hunters' Circle}
players:
  Ana:
    legend: Hexplosives Expert
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana activates legend
  - Ana plays Shipyard Skulker to left
choices:
  - Ana picks left for Hexplosives Expert
expect:
  Ana: {paid: {energy: 4, power: 1}}
