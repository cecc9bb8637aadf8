title: Reaching 6 XP brings two keywords
players:
  Ana:
    xp: 4
    base: [Master Yi Tempered]
  Bo: {}
steps:
  - check:
      Master Yi Tempered: {lacks: [Deflect, Ganking]}
  - Ana moves Master Yi Tempered to left
expect:
  Ana: {xp: 6}
  Master Yi Tempered: {has: [Hunt 2, Deflect, Ganking]}
