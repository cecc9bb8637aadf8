title: Has its printed keywords
players:
  Ana:
    hand: [Laurent Duelist]
  Bo: {}
expect:
  Laurent Duelist: {has: [Assault 2]}
