title: It counters a spell of two Power and not of one
players:
  Ana: {}
  Bo:
    at: {left: [{might: 5, id: brute}]}
    hand: [Hush]
steps:
  - Ana plays Hextech Ray targeting brute
  - illegal: Bo responds with Hush targeting Hextech Ray
  - Ana plays Vengeance targeting brute
  - Bo responds with Hush targeting Vengeance
expect:
  brute: {at: left, damage: 3}
  Vengeance: {at: trash}
