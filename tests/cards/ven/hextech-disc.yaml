title: Charged on one turn, it builds a Mech in the base on the next
players:
  Ana:
    base: [Hextech Disc]
    at: {left: [{might: 1, id: ally}]}
  Bo: {}
steps:
  - illegal: Ana activates Hextech Disc ability 2
  - Ana empowers Hextech Disc
  - resolve
  - check:
      Hextech Disc: {empowered: true, exhausted: true}
  - Ana ends the turn
  - Bo ends the turn
  - Ana activates Hextech Disc ability 2
expect:
  Hextech Disc: {empowered: false, exhausted: true}
  Mech: {at: base, might: 3}
  Ana: {paid: {energy: 1, power: 0}}
