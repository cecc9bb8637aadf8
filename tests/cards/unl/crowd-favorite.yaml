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
