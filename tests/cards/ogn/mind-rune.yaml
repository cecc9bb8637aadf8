title: A Mind Rune exhausts for Energy and recycles for Mind Power
players:
  Ana: {runes: {Mind: 1}}
  Bo: {}
steps:
  - Ana activates a Mind rune ability 1
  - check:
      Ana: {pool: {energy: 1}, ready_runes: 0, runes: 1}
  - Ana activates a Mind rune ability 2
  - stop
expect:
  Ana: {pool: {energy: 1, Mind: 1}, runes: 0}
