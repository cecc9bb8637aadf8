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
