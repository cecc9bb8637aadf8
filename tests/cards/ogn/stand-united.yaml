title: Every buff on Ana's side counts double for the turn
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 2, id: veteran, buffed: true}, {might: 2, id: novice}]
    hand: [Stand United]
  Bo: {base: [{might: 2, id: foe, buffed: true}]}
steps:
  - illegal: Ana plays Stand United targeting foe
  - Ana plays Stand United targeting ally
  - resolve chain
  - check:
      ally: {might: 4, buffed: true}
      veteran: {might: 4}
      novice: {might: 2}
      foe: {might: 3}
  - Ana ends the turn
expect:
  ally: {might: 3}
  veteran: {might: 3}
  Stand United: {has: [Hidden, Action]}
