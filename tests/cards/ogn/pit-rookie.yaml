title: The buff goes to Ana's other unit
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Pit Rookie
expect:
  ally: {buffed: true}
  Pit Rookie: {buffed: false}
  foe: {buffed: false}
