title: A Sprite trades places with a unit elsewhere
players:
  Ana:
    base: [{might: 4, id: ally}]
    at: {left: [Sprite, {might: 1, id: pal}]}
    hand: [Smoke and Mirrors]
  Bo: {}
steps:
  - illegal: Ana plays Smoke and Mirrors targeting Sprite and pal
  - Ana plays Smoke and Mirrors targeting Sprite and ally
expect:
  Sprite: {at: base}
  ally: {at: left}
  Ana: {drew: 1}
  Smoke and Mirrors: {has: [Hidden, Action]}
---
title: Without a Temporary unit only the draw happens
players:
  Ana:
    base: [{might: 4, id: ally}]
    at: {left: [{might: 1, id: pal}]}
  Bo: {}
steps:
  - Ana plays Smoke and Mirrors targeting pal and ally
expect:
  pal: {at: left}
  ally: {at: base}
  Ana: {drew: 1}
---
title: With one unit gone the other stays, and the card is drawn
players:
  Ana:
    base: [Sprite]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Smoke and Mirrors targeting Sprite, holder
  - Bo responds with Gust targeting holder
expect:
  Sprite: {at: base}
  Ana: {drew: 1}
---
title: From facedown the second unit may be anywhere
players:
  Ana:
    base: [Sprite]
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Smoke and Mirrors}
  Bo: {}
steps:
  - Ana plays Smoke and Mirrors from hidden targeting holder, Sprite
expect:
  Sprite: {at: left}
  holder: {at: base}
