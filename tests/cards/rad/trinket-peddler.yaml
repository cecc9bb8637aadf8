title: It has Disarm
players:
  Ana:
    base: [Trinket Peddler]
  Bo: {}
expect:
  Trinket Peddler: {has: [Disarm 1]}
