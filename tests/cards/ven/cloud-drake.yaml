title: Arriving draws a card
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Cloud Drake
expect:
  Ana: {drew: 1}
  Bo: {drew: 0}
