title: Playing it readies two runes at most
players:
  Ana:
    runes: {Body: 8}
  Bo: {}
steps:
  - Ana plays Gentle Gemdragon
sometimes:
  - Ana: {ready_runes: 2}
never:
  - Ana: {ready_runes: 3}
---
title: Another Dragon triggers it and a Pirate does not
players:
  Ana:
    base: [Gentle Gemdragon]
    runes: {Body: 8}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - settle
  - check:
      Ana: {ready_runes: 5}
  - Ana plays Blazing Scorcher
sometimes:
  - Ana: {ready_runes: 2}
never:
  - Ana: {ready_runes: 3}
---
title: The runes are named as for any target
players:
  Ana:
    runes: {Body: 8}
  Bo: {}
steps:
  - Ana plays Gentle Gemdragon
choices:
  - Ana targets a Body rune, a Body rune with Gentle Gemdragon
expect:
  Ana: {ready_runes: 2}
