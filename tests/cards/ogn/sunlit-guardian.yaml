title: Sunlit Guardian comes into play with its keywords
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Sunlit Guardian
expect:
  Sunlit Guardian: {at: base, exhausted: true, might: 3, has: [Shield, Tank]}
  Ana: {paid: {energy: 3, power: 0}}
