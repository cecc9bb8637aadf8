title: Holding burns three before the draw
phase: start
battlefields: {left: Shadow Temple}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    deck: [Cleave, Gust, Flash, Charm]
  Bo: {}
steps:
  - settle
expect:
  Ana: {trash: 3}
  Flash: {at: trash}
  Charm: {at: hand}
---
title: Conquering burns nothing
battlefields: {left: Shadow Temple}
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Ana: {trash: 0, points: 1}
