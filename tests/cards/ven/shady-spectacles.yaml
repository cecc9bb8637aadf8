title: The wearer copies another friend until the gear is gone
players:
  Ana:
    base: [Shady Spectacles, {card: Shipyard Skulker, id: wearer}, {card: Sunlit Guardian, id: model}]
  Bo:
    base: [Mega-Mech]
steps:
  - Ana equips Shady Spectacles to wearer
  - settle
  - check:
      wearer: {name: Sunlit Guardian, has: [Shield, Tank]}
      Ana: {paid: {energy: 1, power: 1}}
  - Ana plays Detonate targeting Shady Spectacles
expect:
  wearer: {name: Shipyard Skulker, lacks: [Tank]}
---
title: The copy outlasts the original, under the copied name
players:
  Ana: {base: [Shady Spectacles, Recruit, {card: Ruin Runner, id: original}, {might: 1, id: other}]}
  Bo: {}
steps:
  - Ana equips Shady Spectacles to Recruit
  - Ana plays Vengeance targeting original
choices:
  - Ana picks original for Shady Spectacles
expect:
  Ana: {controls: {Ruin Runner: 1, Recruit: 0}}
---
title: With no other friend it attaches and copies nothing
players:
  Ana: {base: [Shady Spectacles, {might: 1, id: wearer}]}
  Bo: {}
steps:
  - Ana equips Shady Spectacles to wearer
expect:
  Shady Spectacles: {attached_to: wearer}
  wearer: {might: 1}
