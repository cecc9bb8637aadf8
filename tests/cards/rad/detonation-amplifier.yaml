title: A sacrifice here draws a card and doubles its Deathknell
players:
  Ana:
    at: {left: [Watchful Sentry]}
  Bo: {}
steps:
  - Ana plays Detonation Amplifier to left
choices:
  - Ana picks Watchful Sentry for Detonation Amplifier
expect:
  Watchful Sentry: {at: trash}
  Ana: {drew: 3}
  Detonation Amplifier: {at: left, has: [Deploy]}
---
title: An enemy Deathknell here and a friendly one elsewhere happen once
players:
  Ana:
    base: [{card: Watchful Sentry, id: ours}]
    at: {left: [Detonation Amplifier]}
  Bo:
    at: {left: [{card: Watchful Sentry, id: theirs}]}
steps:
  - Ana plays Vengeance targeting ours
  - Ana plays Hextech Ray targeting theirs
expect:
  Ana: {drew: 1}
  Bo: {drew: 1}
---
title: A Bomb here goes off twice
players:
  Ana:
    at: {left: [Detonation Amplifier, Bomb]}
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana plays Hexplosive Minefield targeting Bomb
expect:
  guard: {damage: 4}
---
title: Detonation Amplifier dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Detonation Amplifier]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Detonation Amplifier: {at: trash}
  Bo: {points: 1}
