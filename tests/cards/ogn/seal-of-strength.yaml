title: It makes one Body Power at once, even with a spell on the chain
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [Seal of Strength]}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds by activating Seal of Strength
  - illegal: Bo responds by activating Seal of Strength
  - stop
expect:
  Seal of Strength: {exhausted: true}
  Bo: {pool: {Body: 1}}
  game: {chain: [Cleave]}
