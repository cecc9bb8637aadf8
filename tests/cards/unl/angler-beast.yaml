title: Small units on both sides leave, judged by current Might
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 2, id: pal, buffed: true}]
  Bo:
    at: {left: [{might: 1, id: foe}, {might: 3, id: other}]}
steps:
  - Ana plays Angler Beast
expect:
  ally: {at: hand}
  foe: {at: hand}
  pal: {at: base}
  other: {at: left}
