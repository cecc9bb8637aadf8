title: The Assault matches current Might and lasts the turn
players:
  Ana:
    base: [{might: 3, id: raider, buffed: true}]
  Bo: {}
steps:
  - Ana plays Brawl targeting raider
  - settle
  - check:
      raider: {might: 4, has: [Assault 4]}
      Brawl: {has: [Action]}
  - Ana ends the turn
expect:
  raider: {lacks: [Assault]}
---
title: Assault that already applies is part of the Might
players:
  Ana:
    base: [{might: 2, id: ally, keywords: [Assault 2]}]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana moves ally to left
  - Ana plays Brawl targeting ally
  - resolve
  - stop
expect:
  ally: {might: 8}
---
title: The value stays as it was when Might changes
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Brawl targeting ally
  - Ana plays Discipline targeting ally
expect:
  ally: {has: [Assault 2]}
