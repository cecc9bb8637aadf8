title: Four Recruits
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Recruit the Vanguard
expect:
  Ana: {controls: {Recruit: 4}, paid: {energy: 6, power: 0}}
  Recruit the Vanguard: {has: [Action]}
