title: Each card in the trash buys 1 Might for the turn
players:
  Ana: {base: [Vi Destructive], trash: [Cleave, Gust]}
  Bo: {}
steps:
  - Ana activates Vi Destructive
  - Ana activates Vi Destructive
  - resolve chain
  - illegal: Ana activates Vi Destructive
  - check:
      Vi Destructive: {might: 5, exhausted: false}
      Cleave: {at: deck}
      Gust: {at: deck}
  - Ana ends the turn
expect:
  Vi Destructive: {might: 3, has: [Ganking]}
