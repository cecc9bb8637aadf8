title: Brings a unit from elsewhere to Ana's own battlefield
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [{might: 1, id: holder}]}
    hand: [Resonating Strike]
  Bo: {}
steps:
  - illegal: Ana plays Resonating Strike targeting right and ally
  - illegal: Ana plays Resonating Strike targeting left and holder
  - Ana plays Resonating Strike targeting left and ally
  - settle
  - check:
      ally: {at: left, might: 4}
  - Ana ends the turn
expect:
  ally: {might: 2}
  Resonating Strike: {has: [Hidden, Reaction]}
