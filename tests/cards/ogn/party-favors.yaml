title: Bo decides whether both get a card or both get a rune
players:
  Ana: {runes: {Calm: 3}}
  Bo: {runes: {Fury: 1}}
steps:
  - Ana plays Party Favors
expect:
  Ana: {ready_runes: 0}
  Bo: {ready_runes: 1}
sometimes:
  - {Ana: {drew: 1, channeled: 0}, Bo: {drew: 1, channeled: 0}}
  - {Ana: {drew: 0, channeled: 1}, Bo: {drew: 0, channeled: 1}}
never:
  - {Ana: {drew: 1, channeled: 1}}
  - {Ana: {drew: 0, channeled: 0}}
---
title: With two opponents Ana shares in each choice
players:
  Ana: {runes: {Calm: 3}}
  Bo: {runes: {Fury: 1}}
  Cy: {runes: {Mind: 1}}
steps:
  - Ana plays Party Favors
sometimes:
  - {Ana: {drew: 1, channeled: 1}, Bo: {drew: 1, channeled: 0}, Cy: {drew: 0, channeled: 1}}
  - {Ana: {drew: 2}, Bo: {drew: 1}, Cy: {drew: 1}}
---
title: Bo's choice can be given by its name
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Party Favors
choices:
  - Bo picks Runes for Party Favors
expect:
  Ana: {channeled: 1, drew: 0}
  Bo: {channeled: 1}
---
title: Bo's choice can be given by its number
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Party Favors
choices:
  - Bo picks mode 1 for Party Favors
expect:
  Ana: {drew: 1}
  Bo: {drew: 1}
