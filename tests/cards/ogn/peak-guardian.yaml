title: At a battlefield it buffs itself and the allies there
players:
  Ana: {base: [{might: 2, id: reserve}], at: {left: [{might: 2, id: ally}]}}
  Bo: {}
steps:
  - Ana plays Peak Guardian to left
expect:
  Peak Guardian: {buffed: true}
  ally: {buffed: true}
  reserve: {buffed: false}
---
title: In the base it buffs only itself
players:
  Ana: {base: [{might: 2, id: reserve}]}
  Bo: {}
steps:
  - Ana plays Peak Guardian
expect:
  Peak Guardian: {buffed: true}
  reserve: {buffed: false}
