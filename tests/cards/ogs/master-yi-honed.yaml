title: He arrives ready
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Master Yi Honed
expect:
  Master Yi Honed: {at: base, exhausted: false, has: [Ganking]}
