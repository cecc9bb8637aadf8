title: A 2-Might Shuriman that enters exhausted
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Desert's Call
expect:
  Sand Soldier: {at: base, might: 2, tags: [Shurima], exhausted: true}
