title: A conquest is worth three XP
players:
  Ana:
    base: [Voracious Gromp]
  Bo: {}
steps:
  - Ana moves Voracious Gromp to left
expect:
  Ana: {xp: 3}
  Voracious Gromp: {has: [Hunt 3]}
