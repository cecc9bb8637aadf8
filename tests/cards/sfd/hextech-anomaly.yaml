title: Turns Power into Energy in the middle of a chain
turn: Bo
players:
  Ana:
    base: [Hextech Anomaly, {might: 2, id: ally}]
    exhausted_runes: {Mind: 3}
    hand: [Discipline]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Bo plays Cleave targeting foe
  - illegal: Ana responds with Discipline targeting ally
  - Ana responds by activating Hextech Anomaly
  - Ana responds with Discipline targeting ally
choices:
  - Ana picks 2 for Hextech Anomaly
expect:
  ally: {might: 4}
  Hextech Anomaly: {exhausted: true}
  Ana: {runes: 1, paid: {energy: 2, power: 2}}
