title: It drags an enemy onto shielded friends
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [{might: 2, id: holder}]}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Hunting Blind to left
  - resolve
  - check:
      guard: {at: left, lacks: [Shield]}
      holder: {might: 4, has: [Shield 2]}
      ally: {lacks: [Shield]}
choices:
  - Ana accepts Hunting Blind
expect:
  guard: {at: trash}
  holder: {at: left}
  Hunting Blind: {has: [Deploy]}
---
title: At an open battlefield the lured enemy conquers
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana plays Hunting Blind to left
choices:
  - Ana targets foe with Hunting Blind
expect:
  foe: {at: left}
  Bo: {points: 1}
  Hunting Blind: {at: left}
---
title: Hunting Blind dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Hunting Blind]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Hunting Blind: {at: trash}
  Bo: {points: 1}
