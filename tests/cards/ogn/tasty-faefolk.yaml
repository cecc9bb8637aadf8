title: Its death gives two exhausted runes and a card
players:
  Ana: {}
  Bo: {base: [Tasty Faefolk], runes: {Calm: 1}}
steps:
  - Ana plays Vengeance targeting Tasty Faefolk
expect:
  Bo: {drew: 1, channeled: 2, runes: 3, ready_runes: 1}
  Tasty Faefolk: {has: [Accelerate]}
