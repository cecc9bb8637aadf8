title: Each player keeps one unit
players:
  Ana:
    base: [{might: 1, id: ally}, {might: 5, id: pal}, Seal of Rage]
  Bo:
    base: [{might: 1, id: foe}]
    at: {left: [{might: 5, id: other}]}
steps:
  - Ana plays Cataclysmic Duel
choices:
  - Ana picks ally for Cataclysmic Duel
  - Bo picks other for Cataclysmic Duel
expect:
  ally: {at: base}
  other: {at: left}
  pal: {at: trash}
  foe: {at: trash}
  Seal of Rage: {at: base}
---
title: It targets nothing, so Ruin Runner dies like the rest
players:
  Ana: {}
  Bo: {base: [Ruin Runner, {might: 1, id: kept}]}
steps:
  - Ana plays Cataclysmic Duel
choices:
  - Bo picks kept for Cataclysmic Duel
expect:
  Ruin Runner: {at: trash}
  kept: {at: base}
