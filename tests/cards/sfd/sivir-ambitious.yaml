title: Six excess damage is thrown at another enemy
players:
  Ana:
    base: [Sivir Ambitious]
  Bo:
    base: [{might: 9, id: giant}]
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves Sivir Ambitious to left
choices:
  - Ana targets giant with Sivir Ambitious
expect:
  giant: {damage: 6}
---
title: Four excess is too little
players:
  Ana:
    base: [Sivir Ambitious]
  Bo:
    base: [{might: 9, id: giant}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Sivir Ambitious to left
expect:
  giant: {damage: 0}
  Ana: {points: 1}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Sivir Ambitious]
  Bo: {}
expect:
  Sivir Ambitious: {has: [Deflect 2]}
