title: It makes one Chaos Power at once, even with a spell on the chain
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [Seal of Discord]}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds by activating Seal of Discord
  - illegal: Bo responds by activating Seal of Discord
  - stop
expect:
  Seal of Discord: {exhausted: true}
  Bo: {pool: {Chaos: 1}}
  game: {chain: [Cleave]}
