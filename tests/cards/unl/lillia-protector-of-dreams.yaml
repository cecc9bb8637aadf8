title: A token grows her for the turn and has Tank, a card does neither
players:
  Ana:
    base: [Lillia Protector of Dreams]
  Bo:
    base: [Recruit]
steps:
  - Ana plays Royal Guard
  - resolve chain
  - check: {Lillia Protector of Dreams: {might: 5}}
  - Ana ends the turn
expect:
  Lillia Protector of Dreams: {might: 4}
  Sand Soldier: {has: [Tank]}
  Royal Guard: {lacks: [Tank]}
  Recruit: {lacks: [Tank]}
