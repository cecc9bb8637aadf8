title: At a battlefield he sends a neighbour home
players:
  Ana:
    at: {left: [{might: 2, id: holder}], right: [{might: 2, id: lookout}]}
  Bo: {}
steps:
  - Ana plays Stoic Ferryman to left
choices:
  - Ana accepts Stoic Ferryman
expect:
  holder: {at: base}
  lookout: {at: right}
  Stoic Ferryman: {at: left, has: [Shield 3]}
---
title: Played to base he triggers nothing
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Stoic Ferryman
  - check:
      game: {chain: []}
expect:
  holder: {at: left}
