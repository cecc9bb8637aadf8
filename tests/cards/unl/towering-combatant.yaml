title: Defends at five Might and soaks the damage first
attacker: Bo
turn: Bo
players:
  Ana:
    at: {left: [Towering Combatant, {might: 1, id: ally}]}
  Bo:
    at: {left: [{might: 4, id: raider}]}
steps:
  - check:
      Towering Combatant: {might: 5}
expect:
  Towering Combatant: {at: left, has: [Shield 2, Tank]}
  ally: {at: left}
