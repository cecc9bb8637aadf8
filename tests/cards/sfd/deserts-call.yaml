title: One soldier, then two more with Repeat
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Desert's Call
  - resolve
  - check: {Sand Soldier: {might: 2, exhausted: true}, Ana: {controls: {Sand Soldier: 1}}}
  - Ana plays Desert's Call with Repeat
expect:
  Ana: {paid: {energy: 6, power: 0}, controls: {Sand Soldier: 3}}
