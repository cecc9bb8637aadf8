title: A Body Rune exhausts for Energy and recycles for Body Power
players:
  Ana: {runes: {Body: 1}}
  Bo: {}
steps:
  - Ana activates a Body rune ability 1
  - check:
      Ana: {pool: {energy: 1}, ready_runes: 0, runes: 1}
  - Ana activates a Body rune ability 2
  - stop
expect:
  Ana: {pool: {energy: 1, Body: 1}, runes: 0}
