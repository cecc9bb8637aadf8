title: It makes one Calm Power at once, even with a spell on the chain
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [Seal of Focus]}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds by activating Seal of Focus
  - illegal: Bo responds by activating Seal of Focus
  - stop
expect:
  Seal of Focus: {exhausted: true}
  Bo: {pool: {Calm: 1}}
  game: {chain: [Cleave]}
