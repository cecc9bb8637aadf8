title: The soldier arrives beside him
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Royal Guard to left
expect:
  Sand Soldier: {at: left, might: 2, exhausted: true}
