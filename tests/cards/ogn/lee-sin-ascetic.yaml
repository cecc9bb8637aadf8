title: He stacks a second buff on himself
players:
  Ana: {base: [{card: Lee Sin Ascetic, buffed: true}]}
  Bo: {}
steps:
  - Ana activates Lee Sin Ascetic
expect:
  Lee Sin Ascetic: {buffs: 2, might: 7, exhausted: true, has: [Shield]}
