title: The opponent picks which unit is dragged in
players:
  Ana:
    at: {left: [Angler Wyrm]}
  Bo:
    base: [{might: 1, id: fodder}, {might: 2, id: reserve}]
steps:
  - Ana activates Angler Wyrm targeting Bo
  - resolve
  - check:
      fodder: {at: left, role: attacker}
choices:
  - Bo picks fodder for Angler Wyrm
expect:
  fodder: {at: trash}
  reserve: {at: base}
  Angler Wyrm: {exhausted: true, has: [Deflect]}
---
title: From base it drags nobody
players:
  Ana:
    base: [Angler Wyrm]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana activates Angler Wyrm
expect:
  foe: {at: base}
