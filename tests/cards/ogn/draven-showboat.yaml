title: His Might follows Ana's score, not Bo's
players:
  Ana: {points: 2, base: [Draven Showboat]}
  Bo: {points: 5}
steps:
  - check:
      Draven Showboat: {might: 5}
  - Ana moves Draven Showboat to left
expect:
  Draven Showboat: {might: 6}
  Ana: {points: 3}
