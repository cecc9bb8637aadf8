title: Has its printed keywords
players:
  Ana:
    hand: [Sharkling]
  Bo: {}
expect:
  Sharkling: {has: [Accelerate, Assault 4]}
