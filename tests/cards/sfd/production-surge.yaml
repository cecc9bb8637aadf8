title: The first Mech makes the second copy cheaper
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [Mega-Mech]
steps:
  - Ana plays Production Surge
  - resolve
  - check: {Mech: {at: base, might: 3}, Ana: {paid: {energy: 4, power: 1}, drew: 1}}
  - Ana plays Production Surge
expect:
  Ana: {paid: {energy: 6, power: 2}, drew: 2, controls: {Mech: 2}}
