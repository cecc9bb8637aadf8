title: An Order Rune exhausts for Energy and recycles for Order Power
players:
  Ana: {runes: {Order: 1}}
  Bo: {}
steps:
  - Ana activates a Order rune ability 1
  - check:
      Ana: {pool: {energy: 1}, ready_runes: 0, runes: 1}
  - Ana activates a Order rune ability 2
  - stop
expect:
  Ana: {pool: {energy: 1, Order: 1}, runes: 0}
