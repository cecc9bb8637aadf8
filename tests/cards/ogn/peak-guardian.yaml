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
---
title: Gone in response, it buffs nobody
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Peak Guardian to left
  - Ana responds with Retreat targeting Peak Guardian
expect:
  scout: {buffed: false}
