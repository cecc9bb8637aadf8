title: The splash hits other enemies at that battlefield and nobody else
attacker: Ana
players:
  Ana:
    at: {left: [{might: 3, id: ally}]}
  Bo:
    at: {left: [{might: 6, id: foe}, {might: 3, id: other}], right: [{might: 3, id: far}]}
steps:
  - Ana plays Crescent Strike targeting left and foe
  - resolve
  - stop
expect:
  foe: {damage: 4}
  other: {damage: 1}
  ally: {damage: 0}
  far: {damage: 0}
  Crescent Strike: {has: [Action]}
