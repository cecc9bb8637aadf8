title: A unit in the base is buffed and sent out
players:
  Ana:
    base: [{might: 2, id: ally, exhausted: true}]
    at: {right: [{might: 2, id: lookout}]}
    hand: [Showstopper]
  Bo: {}
steps:
  - illegal: Ana plays Showstopper targeting lookout to left
  - Ana plays Showstopper targeting ally to left
expect:
  ally: {at: left, buffed: true}
  Ana: {points: 1}
