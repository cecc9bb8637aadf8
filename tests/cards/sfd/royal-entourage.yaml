title: Readies her own legend
players:
  Ana:
    legend: {card: Blind Monk, exhausted: true}
  Bo: {}
steps:
  - Ana plays Royal Entourage
choices:
  - Ana picks mode 1 for Royal Entourage
expect:
  Blind Monk: {exhausted: false}
---
title: Exhausts the opponent's legend
players:
  Ana: {}
  Bo:
    legend: Blind Monk
steps:
  - Ana plays Royal Entourage
choices:
  - Ana picks mode 2 for Royal Entourage
expect:
  Blind Monk: {exhausted: true}
---
title: The legend and the option can both be stated
players:
  Ana: {legend: {card: Blind Monk, exhausted: true}}
  Bo: {legend: Purifier}
steps:
  - Ana plays Royal Entourage
choices:
  - Ana targets Purifier with Royal Entourage
  - Ana picks mode 2 for Royal Entourage
expect:
  Purifier: {exhausted: true}
  Blind Monk: {exhausted: true}
