title: The damage counts old and new Shield together
players:
  Ana:
    base: [Stalwart Poro]
  Bo:
    base: [{might: 5, id: brute}]
steps:
  - Ana plays Ntofo Strikes targeting Stalwart Poro and brute
expect:
  Stalwart Poro: {has: [Shield 3]}
  brute: {damage: 3}
  Ntofo Strikes: {has: [Action]}
