title: A 1-Might unit that vanishes off the board
players:
  Ana:
    at: {left: [Recruit]}
  Bo: {}
steps:
  - check:
      Recruit: {might: 1, tags: [Recruit], types: [Unit]}
  - Ana plays Gust targeting Recruit
expect:
  Recruit: {at: gone}
  Ana: {hand: 0}
