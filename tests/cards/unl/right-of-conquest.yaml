title: One card, plus one for your battlefield and none for theirs
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo:
    at: {right: [{might: 2, id: guard}]}
steps:
  - Ana plays Right of Conquest
expect:
  Ana: {drew: 2}
