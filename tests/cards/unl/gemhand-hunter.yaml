title: The sixth XP makes it bigger
players:
  Ana:
    xp: 5
    base: [Gemhand Hunter]
  Bo: {}
steps:
  - check:
      Gemhand Hunter: {might: 2}
  - Ana moves Gemhand Hunter to left
expect:
  Ana: {xp: 6}
  Gemhand Hunter: {might: 3, has: [Hunt]}
