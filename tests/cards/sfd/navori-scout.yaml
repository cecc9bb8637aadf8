title: Has its printed keywords
players:
  Ana:
    hand: [Navori Scout]
  Bo: {}
expect:
  Navori Scout: {has: [Deflect]}
