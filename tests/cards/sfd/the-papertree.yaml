title: A hold gives both players an exhausted rune
battlefields: {left: The Papertree}
phase: start
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
    runes: {Fury: 2}
  Bo:
    runes: {Calm: 2}
steps:
  - settle
expect:
  Ana: {channeled: 3, runes: 5, ready_runes: 4}
  Bo: {channeled: 1, runes: 3, ready_runes: 2}
