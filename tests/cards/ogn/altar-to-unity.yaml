title: Holding it makes a Recruit in the base
phase: start
battlefields: {left: Altar to Unity}
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {}
expect:
  Recruit: {at: base}
  Ana: {controls: {Recruit: 1}}
---
title: Conquering it doesn't
battlefields: {left: Altar to Unity}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Ana: {points: 1, controls: {Recruit: 0}}
