title: It makes 1 Energy, but only after a card
players:
  Ana: {legend: Hand of Noxus, base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - illegal: Ana activates legend
  - Ana plays Cleave targeting ally
  - Ana responds by activating legend
  - stop
expect:
  Hand of Noxus: {exhausted: true}
  Ana: {pool: {energy: 1}}
  game: {chain: [Cleave]}
