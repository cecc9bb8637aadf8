title: A Fury Rune exhausts for Energy and recycles for Fury Power
players:
  Ana: {runes: {Fury: 1}}
  Bo: {}
steps:
  - Ana activates a Fury rune ability 1
  - check:
      Ana: {pool: {energy: 1}, ready_runes: 0, runes: 1}
  - Ana activates a Fury rune ability 2
  - stop
expect:
  Ana: {pool: {energy: 1, Fury: 1}, runes: 0}
