title: Two XP buys a buff and one does not
players:
  Ana:
    xp: 3
    base: [Crowd Favorite]
  Bo: {}
steps:
  - Ana activates Crowd Favorite
  - illegal: Ana activates Crowd Favorite
expect:
  Crowd Favorite: {buffed: true, might: 4, exhausted: false, has: [Hunt]}
  Ana: {xp: 1}
---
title: Crowd Favorite gains 1 XP by conquering
players:
  Ana: {base: [Crowd Favorite]}
  Bo: {}
steps:
  - Ana moves Crowd Favorite to left
expect:
  Ana: {xp: 1, points: 1}
