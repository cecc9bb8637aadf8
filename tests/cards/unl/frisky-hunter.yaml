title: A Bird arrives beside it
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Frisky Hunter to left
expect:
  Bird: {at: left, might: 1, has: [Deflect]}
