title: All of Ana's units get 2 for the turn
players:
  Ana: {base: [{might: 2, id: ally}], at: {left: [{might: 3, id: partner}]}}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Decisive Strike
  - resolve chain
  - check:
      ally: {might: 4}
      partner: {might: 5}
      foe: {might: 2}
  - Ana ends the turn
expect:
  ally: {might: 2}
  Decisive Strike: {has: [Action]}
