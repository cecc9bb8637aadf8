title: Has its printed keywords
players:
  Ana:
    hand: [Mutated Mouser]
  Bo: {}
expect:
  Mutated Mouser: {has: [Shield 2, Tank]}
