title: It makes a Gold where she is in control
players:
  Ana:
    at: {left: [Resource Extractor, {might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Ana: {controls: {Gold: 1}}
  Gold: {exhausted: true}
  Resource Extractor: {has: [Deploy]}
---
title: It makes none at an open battlefield
players:
  Ana:
    at: {left: [Resource Extractor], right: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Ana: {controls: {Gold: 0}}
---
title: Resource Extractor dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Resource Extractor]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Resource Extractor: {at: trash}
  Bo: {points: 1}
