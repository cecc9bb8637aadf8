title: Has its printed keywords
players:
  Ana:
    hand: [Inferna]
  Bo: {}
expect:
  Inferna: {has: [Ambush, Assault 2]}
