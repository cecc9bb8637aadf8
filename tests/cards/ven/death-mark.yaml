title: Each casting burns three and makes a Shadow Clone
players:
  Ana:
    deck: [Cleave, Gust, Flash, Charm]
    hand: [Death Mark]
  Bo: {}
steps:
  - Ana plays Death Mark
  - settle
  - check:
      Flash: {at: trash}
      Ana: {deck_top: [Charm], controls: {Shadow Clone: 1}}
  - Ana plays Death Mark from trash with Flow
expect:
  Ana: {deck: 24, controls: {Shadow Clone: 2}, paid: {energy: 3, power: 3}}
  Death Mark: {at: banishment}
