title: One card from hand and one more by Flow
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Dredge Up
  - settle
  - check:
      Ana: {drew: 1}
      Dredge Up: {at: trash}
  - Ana plays Dredge Up from trash with Flow
expect:
  Ana: {drew: 2, paid: {energy: 4, power: 0}}
  Dredge Up: {at: banishment}
