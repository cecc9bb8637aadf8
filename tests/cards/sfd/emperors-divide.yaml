title: Pulls back the chosen units from one battlefield
players:
  Ana:
    at: {left: [{might: 2, id: ally}, {might: 2, id: pal}, {might: 2, id: holder}], right: [{might: 2, id: scout}]}
    hand: [Emperor's Divide]
  Bo: {}
steps:
  - illegal: Ana plays Emperor's Divide targeting ally and scout
  - Ana plays Emperor's Divide targeting ally and pal
expect:
  ally: {at: base}
  pal: {at: base}
  holder: {at: left}
  scout: {at: right}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Emperor's Divide]
  Bo: {}
expect:
  Emperor's Divide: {has: [Hidden, Action]}
---
title: From facedown it reaches only its own battlefield
players:
  Ana: {at: {left: [{might: 2, id: near}], right: [{might: 2, id: far}]}, hidden: {left: Emperor's Divide}}
  Bo: {}
steps:
  - illegal: Ana plays Emperor's Divide from hidden targeting far
  - Ana plays Emperor's Divide from hidden targeting near
expect:
  near: {at: base}
  far: {at: right}
