title: Neither a Standard Move nor a spell gets a unit home, but it can cross over
battlefields: {left: Vilemaw's Lair}
players:
  Ana: {at: {left: [{might: 2, id: ally, keywords: [Ganking]}]}}
  Bo: {}
steps:
  - illegal: Ana moves ally to base
  - Ana plays Flash targeting ally
  - resolve chain
  - check:
      ally: {at: left}
  - Ana moves ally to right
expect:
  ally: {at: right}
---
title: A recall still works
battlefields: {left: Vilemaw's Lair}
players:
  Ana: {base: [{might: 2, id: raider}]}
  Bo: {at: {left: [{might: 8, id: giant, stunned: true}]}}
steps:
  - Ana moves raider to left
expect:
  raider: {at: base}
