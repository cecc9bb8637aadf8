title: Ana's present units get 5 for the turn
players:
  Ana: {base: [{might: 2, id: ally}], at: {left: [{might: 3, id: partner}]}}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Grand Strategem
  - Ana plays Shipyard Skulker
  - check:
      ally: {might: 7}
      partner: {might: 8}
      foe: {might: 2}
      Shipyard Skulker: {might: 3}
  - Ana ends the turn
expect:
  ally: {might: 2}
  Grand Strategem: {has: [Action]}
