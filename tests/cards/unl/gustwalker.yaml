title: Hunting takes Ana past 3 XP and switches on the bonus
players:
  Ana:
    xp: 1
    base: [Gustwalker]
  Bo: {}
steps:
  - check:
      Gustwalker: {might: 3, lacks: [Ganking]}
  - Ana moves Gustwalker to left
expect:
  Ana: {xp: 3}
  Gustwalker: {might: 4, has: [Hunt 2, Ganking]}
