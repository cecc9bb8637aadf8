title: Holding sends an enemy home from the other battlefield
phase: start
battlefields: {left: Amateur Recital}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo:
    at: {right: [{might: 5, id: foe}]}
steps:
  - settle
choices:
  - Ana targets foe with Amateur Recital
expect:
  foe: {at: Bo's base}
  right: {controller: none}
---
title: Conquering does not
battlefields: {left: Amateur Recital}
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    at: {right: [{might: 5, id: foe}]}
steps:
  - Ana moves scout to left
expect:
  foe: {at: right}
  scout: {at: left}
