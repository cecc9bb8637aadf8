title: A Calm Rune exhausts for Energy and recycles for Calm Power
players:
  Ana: {runes: {Calm: 1}}
  Bo: {}
steps:
  - Ana activates a Calm rune ability 1
  - check:
      Ana: {pool: {energy: 1}, ready_runes: 0, runes: 1}
  - Ana activates a Calm rune ability 2
  - stop
expect:
  Ana: {pool: {energy: 1, Calm: 1}, runes: 0}
