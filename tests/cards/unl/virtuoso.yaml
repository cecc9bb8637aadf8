title: A four-Energy spell can be banished and a cheap one cannot
players:
  Ana:
    legend: Virtuoso
    base: [{might: 1, id: ally}]
  Bo: {}
steps:
  - Ana plays Cleave targeting ally
  - Ana plays Consult the Past
choices:
  - Ana accepts Virtuoso
expect:
  Cleave: {at: trash}
  Consult the Past: {at: banishment}
  Ana: {drew: 2, channeled: 0}
---
title: The fourth spell empties the store for runes and a card
players:
  Ana:
    legend: {card: Virtuoso, banished_with: [Vengeance, Falling Comet, Singularity]}
    runes: {Mind: 4}
  Bo: {}
steps:
  - Ana plays Consult the Past
choices:
  - Ana accepts Virtuoso
expect:
  Vengeance: {at: trash}
  Consult the Past: {at: trash}
  Ana: {trash: 4, drew: 3, channeled: 4, ready_runes: 4}
---
title: Spells banished by other means are not counted
players:
  Ana:
    legend: Virtuoso
    banishment: [Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana plays Concentrate
choices:
  - Ana accepts Virtuoso
expect:
  Concentrate: {at: banishment}
  Ana: {channeled: 0, drew: 2}
---
title: Declining leaves the store as it is
players:
  Ana:
    legend: {card: Virtuoso, banished_with: [Cleave, Gust, Flash]}
  Bo: {}
steps:
  - Ana plays Concentrate
choices:
  - Ana declines Virtuoso
expect:
  Cleave: {at: banishment}
  Ana: {channeled: 0}
