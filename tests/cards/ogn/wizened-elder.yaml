title: A buff is worth 2 to him
players:
  Ana: {legend: Blind Monk, base: [Wizened Elder]}
  Bo: {}
steps:
  - check:
      Wizened Elder: {might: 4}
  - Ana activates legend targeting Wizened Elder
expect:
  Wizened Elder: {might: 6}
