title: One card on arrival and one when eaten
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Poro Snax
  - resolve
  - check: {Ana: {drew: 1}}
  - Ana activates Poro Snax
expect:
  Poro Snax: {at: trash}
  Ana: {drew: 2, paid: {energy: 2, power: 2}}
