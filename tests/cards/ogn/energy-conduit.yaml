title: It makes 1 Energy at once, even with a spell on the chain
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [Energy Conduit]}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds by activating Energy Conduit
  - stop
expect:
  Energy Conduit: {exhausted: true}
  Bo: {pool: {energy: 1}}
  game: {chain: [Cleave]}
