title: Accelerated, it arrives ready
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Legion Rearguard with Accelerate
expect:
  Legion Rearguard: {at: base, exhausted: false, has: [Accelerate]}
  Ana: {paid: {energy: 3, power: 1}}
