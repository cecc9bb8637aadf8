title: It arrives ready
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Eager Drakehound
expect:
  Eager Drakehound: {at: base, exhausted: false}
