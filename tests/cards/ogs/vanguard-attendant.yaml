title: It arrives ready
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Vanguard Attendant
expect:
  Vanguard Attendant: {at: base, exhausted: false}
