title: Only smaller enemies at that battlefield go home
players:
  Ana:
    base: [{might: 4, id: ally}]
  Bo:
    at: {left: [{might: 3, id: small}, {might: 1, id: tiny}, {might: 4, id: equal}], right: [{might: 1, id: far}]}
steps:
  - Ana plays Stare Down targeting ally and left
expect:
  small: {at: base}
  tiny: {at: base}
  equal: {at: left}
  far: {at: right}
  Ana: {xp: 1}
---
title: With the friend gone nobody moves, but the XP comes
players:
  Ana:
    at: {right: [{might: 3, id: ally}]}
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana plays Stare Down targeting ally, left
  - Bo responds with Gust targeting ally
expect:
  guard: {at: left}
  Ana: {xp: 1}
