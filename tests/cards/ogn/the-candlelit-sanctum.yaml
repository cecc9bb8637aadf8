title: Conquering it lets Ana keep, swap or recycle her top two cards
battlefields: {left: The Candlelit Sanctum}
players:
  Ana: {base: [{might: 2, id: scout}], deck: [Cleave, Gust, Charm, Flash]}
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Ana: {drew: 0}
sometimes:
  - {Ana: {deck_top: [Cleave, Gust]}}
  - {Ana: {deck_top: [Gust, Cleave]}}
  - {Ana: {deck_top: [Gust, Charm]}}
  - {Ana: {deck_top: [Charm, Flash]}}
never:
  - {Ana: {deck_top: [Flash]}}
---
title: Ana can recycle just the top card
battlefields: {left: The Candlelit Sanctum}
players:
  Ana: {base: [{might: 2, id: scout}], deck: [Cleave, Gust, Charm]}
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana picks Cleave for The Candlelit Sanctum
expect:
  Ana: {deck_top: [Gust, Charm]}
