title: A facedown card earns an extra draw
phase: start
players:
  Ana:
    base: [Mushroom Pouch]
    hidden: {left: Hidden Blade}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
expect:
  Ana: {drew: 2}
---
title: Bo's facedown card doesn't
phase: start
players:
  Ana: {base: [Mushroom Pouch]}
  Bo: {hidden: {left: Hidden Blade}, at: {left: [{might: 2, id: holder}]}}
expect:
  Ana: {drew: 1}
---
title: Playing the facedown card in response doesn't stop the draw
phase: start
players:
  Ana: {base: [Mushroom Pouch], at: {left: [{might: 2, id: scout}]}, hidden: {left: Pakaa Cub}}
  Bo: {}
steps:
  - Ana responds with Pakaa Cub from hidden
expect:
  Ana: {drew: 2}
