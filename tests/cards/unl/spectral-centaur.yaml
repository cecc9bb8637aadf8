title: Grows for a friend's death but not an enemy's, for one turn
players:
  Ana:
    base: [Spectral Centaur, {might: 1, id: ally}]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - Ana plays Vengeance targeting foe
  - settle
  - check:
      Spectral Centaur: {might: 5}
  - Ana plays Vengeance targeting ally
  - settle
  - check:
      Spectral Centaur: {might: 7}
  - Ana ends the turn
expect:
  Spectral Centaur: {might: 5}
