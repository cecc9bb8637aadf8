title: The opponent burns three and loses a unit from the trash
players:
  Ana:
    base: [Kharox]
    trash: [Mega-Mech]
  Bo:
    deck: [Cleave, Playful Phantom, Gust, Flash]
steps:
  - Ana empowers Kharox
choices:
  - Ana accepts Kharox
expect:
  Playful Phantom: {at: base, controller: Ana}
  Mega-Mech: {at: trash}
  Cleave: {at: trash}
  Gust: {at: trash}
  Bo: {deck_top: [Flash]}
  Ana: {paid: {energy: 6, power: 2}}
---
title: The borrowed unit dies into its owner's trash
players:
  Ana: {base: [Kharox]}
  Bo: {deck: [Watchful Sentry]}
steps:
  - Ana empowers Kharox
  - Ana plays Vengeance targeting Watchful Sentry
choices:
  - Ana targets Watchful Sentry with Kharox
expect:
  Ana: {drew: 1, trash: 1}
  Bo: {trash: 3}
