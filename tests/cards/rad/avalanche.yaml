title: Both bases are hit and battlefields are spared
players:
  Ana:
    base: [{might: 4, id: ally}]
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Avalanche
expect:
  ally: {damage: 3}
  reserve: {at: trash}
  guard: {at: left, damage: 0}
