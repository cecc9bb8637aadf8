title: The unit pulled in is weakened with the enemies already there
attacker: Ana
players:
  Ana:
    at: {left: [{might: 4, id: ally}]}
    hand: [Moonfall]
  Bo:
    base: [{might: 3, id: foe}]
    at: {left: [{might: 3, id: guard}], right: [{might: 3, id: far}]}
steps:
  - illegal: Ana plays Moonfall targeting right and foe
  - Ana plays Moonfall targeting left and foe
  - resolve
  - stop
expect:
  guard: {might: 1}
  ally: {might: 4}
  far: {might: 3}
  Moonfall: {has: [Action]}
sometimes:
  - foe: {at: left, might: 1}
never:
  - foe: {at: left, might: 3}
