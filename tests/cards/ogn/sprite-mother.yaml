title: A ready Sprite appears where she does
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Sprite Mother to left
expect:
  Sprite: {at: left, exhausted: false, might: 3, has: [Temporary]}
---
title: Bounced in response, she has no place for a Sprite
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Sprite Mother to left
  - Bo responds with Gust targeting Sprite Mother
expect:
  Ana: {controls: {Sprite: 0}}
---
title: Moved in response, she takes the Sprite with her
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Sprite Mother to left
  - Ana responds with Flash targeting Sprite Mother
expect:
  Sprite: {at: base}
