title: It has Disarm and Ganking
players:
  Ana:
    base: [Siren of the Shallows]
  Bo: {}
expect:
  Siren of the Shallows: {has: [Disarm 1, Ganking]}
