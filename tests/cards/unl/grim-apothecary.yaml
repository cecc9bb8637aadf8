title: Can bounce only a friend at a battlefield
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [Shipyard Skulker]}
  Bo:
    at: {right: [{might: 2, id: guard}]}
steps:
  - Ana plays Grim Apothecary
choices:
  - Ana accepts Grim Apothecary
expect:
  Shipyard Skulker: {at: hand}
  ally: {at: base}
  guard: {at: right}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Grim Apothecary]
  Bo: {}
expect:
  Grim Apothecary: {has: [Ambush]}
---
title: It may return itself
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Grim Apothecary to left
choices:
  - Ana targets Grim Apothecary with Grim Apothecary
expect:
  Grim Apothecary: {at: hand}
  holder: {at: left}
