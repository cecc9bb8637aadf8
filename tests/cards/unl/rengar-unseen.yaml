title: Has its printed keywords
players:
  Ana:
    hand: [Rengar Unseen]
  Bo: {}
expect:
  Rengar Unseen: {has: [Accelerate, Assault 2, Deflect, Ganking]}
