title: Both players channel one while it is at a battlefield
players:
  Ana:
    runes: {Calm: 2}
    at: {left: [Sandstone Chimera]}
  Bo:
    runes: {Fury: 2}
steps:
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {channeled: 1}
  Bo: {channeled: 1}
---
title: From the base it slows nobody
players:
  Ana:
    base: [Sandstone Chimera]
  Bo:
    runes: {Fury: 2}
steps:
  - Ana ends the turn
expect:
  Bo: {channeled: 2}
---
title: The second player's extra rune is lost too
turn: Bo
turn_number: 1
phase: start
players:
  Ana: {at: {left: [Sandstone Chimera]}}
  Bo: {}
expect:
  Bo: {channeled: 1}
---
title: Channeling by a spell is untouched
players:
  Ana: {at: {left: [Sandstone Chimera]}, base: [{card: Baccai Witherclaw, empowered: true}]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting Baccai Witherclaw
expect:
  Ana: {channeled: 2}
