title: One Mech from hand and one more by Flow
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Iterative Design
  - settle
  - check:
      Mech: {might: 3, exhausted: true}
  - Ana plays Iterative Design from trash with Flow
expect:
  Ana: {controls: {Mech: 2}, paid: {energy: 6, power: 1}}
  Iterative Design: {at: banishment}
