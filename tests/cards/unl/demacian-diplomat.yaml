title: Arriving is worth one XP
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Demacian Diplomat
expect:
  Ana: {xp: 1}
  Bo: {xp: 0}
