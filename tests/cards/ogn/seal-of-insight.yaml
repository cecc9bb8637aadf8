title: It makes one Mind Power at once, even with a spell on the chain
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [Seal of Insight]}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds by activating Seal of Insight
  - illegal: Bo responds by activating Seal of Insight
  - stop
expect:
  Seal of Insight: {exhausted: true}
  Bo: {pool: {Mind: 1}}
  game: {chain: [Cleave]}
