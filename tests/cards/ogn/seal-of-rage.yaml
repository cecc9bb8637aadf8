title: It makes one Fury Power at once, even with a spell on the chain
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [Seal of Rage]}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds by activating Seal of Rage
  - illegal: Bo responds by activating Seal of Rage
  - stop
expect:
  Seal of Rage: {exhausted: true}
  Bo: {pool: {Fury: 1}}
  game: {chain: [Cleave]}
