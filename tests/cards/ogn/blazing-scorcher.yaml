title: Accelerated, it arrives ready for an extra Energy and Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Blazing Scorcher with Accelerate
expect:
  Blazing Scorcher: {at: base, exhausted: false, has: [Accelerate]}
  Ana: {paid: {energy: 6, power: 1}}
