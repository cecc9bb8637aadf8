title: It draws a card on arrival
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Lecturing Yordle
expect:
  Ana: {drew: 1}
  Lecturing Yordle: {has: [Tank]}
