title: Two units take 1 each
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: reserve}, {might: 3, id: scout}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Bilgewater Tracker
choices:
  - Ana targets guard and reserve with Bilgewater Tracker
expect:
  guard: {damage: 1}
  reserve: {damage: 1}
  scout: {damage: 0}
