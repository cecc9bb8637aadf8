title: A Chaos Rune exhausts for Energy and recycles for Chaos Power
players:
  Ana: {runes: {Chaos: 1}}
  Bo: {}
steps:
  - Ana activates a Chaos rune ability 1
  - check:
      Ana: {pool: {energy: 1}, ready_runes: 0, runes: 1}
  - Ana activates a Chaos rune ability 2
  - stop
expect:
  Ana: {pool: {energy: 1, Chaos: 1}, runes: 0}
