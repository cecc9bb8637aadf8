title: Empowering costs an Energy and the exhaust
players:
  Ana:
    legend: Boy Who Shattered Time
  Bo: {}
steps:
  - illegal: Ana activates legend ability 2
  - Ana empowers Boy Who Shattered Time
expect:
  Boy Who Shattered Time: {empowered: true, exhausted: true}
  Ana: {paid: {energy: 1, power: 0}}
---
title: Only the next unit is cheaper, and it dies as the turn ends
players:
  Ana:
    legend: {card: Boy Who Shattered Time, empowered: true}
  Bo: {}
steps:
  - Ana activates legend ability 2
  - Ana plays Yasuo Remorseful
  - Ana plays Shipyard Skulker
  - check:
      Ana: {paid: {energy: 7, power: 1}}
      Boy Who Shattered Time: {empowered: false, exhausted: true}
      Yasuo Remorseful: {at: base}
  - Ana ends the turn
expect:
  Yasuo Remorseful: {at: trash}
  Shipyard Skulker: {at: base}
---
title: A unit saved from the end-of-turn death is safe on later turns
players:
  Ana:
    legend: {card: Boy Who Shattered Time, empowered: true}
    base: [Zhonya's Hourglass]
  Bo: {}
steps:
  - Ana activates legend ability 2
  - Ana plays Playful Phantom
  - Ana ends the turn
  - settle
  - Bo ends the turn
expect:
  Playful Phantom: {at: base}
---
title: A token uses it up and dies
players:
  Ana:
    legend: {card: Boy Who Shattered Time, empowered: true}
    base: [Whirling Twirligig, Gold]
  Bo: {}
steps:
  - Ana activates legend ability 2
  - Ana activates Whirling Twirligig ability 2
  - Ana plays Playful Phantom
  - Ana ends the turn
choices:
  - Ana picks Gold for Whirling Twirligig
expect:
  Playful Phantom: {at: base}
  Ana: {controls: {Recruit: 0}, paid: {energy: 5, power: 0}}
