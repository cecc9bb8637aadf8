title: Counts himself and friends anywhere, but no enemies
players:
  Ana:
    base: [{might: 1, id: ally}]
    at: {left: [Recruit]}
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - Ana plays Scrutinizing Sergeant
expect:
  Ana: {xp: 3}
