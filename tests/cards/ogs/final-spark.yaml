title: Eight damage anywhere
players:
  Ana: {}
  Bo: {base: [{might: 10, id: giant}]}
steps:
  - Ana plays Final Spark targeting giant
expect:
  giant: {damage: 8}
  Final Spark: {has: [Action]}
