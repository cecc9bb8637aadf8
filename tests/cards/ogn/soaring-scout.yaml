title: Its death gives an exhausted rune
players:
  Ana: {}
  Bo: {runes: {Order: 1}, at: {left: [Soaring Scout]}}
steps:
  - Ana plays Hextech Ray targeting Soaring Scout
expect:
  Bo: {channeled: 1, runes: 2, ready_runes: 1}
