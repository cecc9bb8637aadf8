title: An enemy can be bounced from a crowd of four and not of three
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}, {card: Recruit, count: 3}], right: [{might: 2, id: lookout}, {card: Sand Soldier, count: 2}]}
steps:
  - Ana plays Bedeviling Stranger
expect:
  lookout: {at: right}
  Bo: {controls: {Sand Soldier: 2}}
  Bedeviling Stranger: {has: [Hidden]}
sometimes:
  - guard: {at: hand}
