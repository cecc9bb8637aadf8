title: All her units are readied and stronger for the turn
players:
  Ana:
    base: [{might: 2, id: tired, exhausted: true}]
    at: {left: [{might: 1, id: holder}]}
  Bo:
    base: [{might: 2, id: guard, exhausted: true}]
steps:
  - Ana plays Raucous Anthem
  - settle
  - check:
      tired: {exhausted: false, might: 5}
      holder: {might: 4}
      guard: {exhausted: true, might: 2}
  - Ana ends the turn
expect:
  tired: {might: 2}
