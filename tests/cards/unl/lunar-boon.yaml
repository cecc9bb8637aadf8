title: One card goes and two come
players:
  Ana:
    hand: [Lunar Boon, Cleave]
  Bo: {}
steps:
  - Ana plays Lunar Boon
expect:
  Cleave: {at: trash}
  Ana: {drew: 2, hand: 2}
  Lunar Boon: {has: [Reaction]}
