title: A friend is thrown into a fight in which only she may play spells
players:
  Ana:
    base: [{might: 3, id: raider, exhausted: true}]
    hand: [Cataclysm, Discipline]
  Bo:
    at: {left: [{might: 3, id: guard}]}
    hand: [Stupefy]
steps:
  - illegal: Ana plays Cataclysm targeting raider to right
  - Ana plays Cataclysm targeting raider to left
  - Ana plays Discipline targeting raider
  - illegal: Bo responds with Stupefy targeting raider
  - settle
  - check:
      guard: {at: trash}
      raider: {at: left}
  - Ana ends the turn
  - Bo plays Stupefy targeting raider
expect:
  raider: {might: 2}
