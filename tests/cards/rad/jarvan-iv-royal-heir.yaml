title: His attack calls in an exhausted unit
players:
  Ana:
    base: [Jarvan IV Royal Heir, {might: 2, id: tired, exhausted: true}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Jarvan IV Royal Heir to left
  - resolve
  - stop
choices:
  - Ana targets tired with Jarvan IV Royal Heir
expect:
  tired: {at: left, role: attacker}
  Jarvan IV Royal Heir: {has: [Assault, Tank]}
---
title: The called unit's attack trigger happens
players:
  Ana:
    base: [Jarvan IV Royal Heir, Trinket Peddler]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves Jarvan IV Royal Heir to left
  - resolve chain
  - stop
choices:
  - Ana targets Trinket Peddler with Jarvan IV Royal Heir
expect:
  guard: {might: 4}
  Trinket Peddler: {role: attacker}
