title: It makes one Order Power at once, even with a spell on the chain
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [Seal of Unity]}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds by activating Seal of Unity
  - illegal: Bo responds by activating Seal of Unity
  - stop
expect:
  Seal of Unity: {exhausted: true}
  Bo: {pool: {Order: 1}}
  game: {chain: [Cleave]}
