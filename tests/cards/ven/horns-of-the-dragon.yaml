title: It is a Tank
players:
  Ana:
    base: [Horns of the Dragon]
  Bo: {}
expect:
  Horns of the Dragon: {has: [Tank]}
