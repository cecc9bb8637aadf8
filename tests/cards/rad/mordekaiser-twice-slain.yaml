title: A friend dies in his place, once in the turn
players:
  Ana: {}
  Bo:
    base: [{might: 1, id: fodder}, {might: 1, id: reserve}]
    at: {left: [Mordekaiser Twice Slain]}
steps:
  - Ana plays Falling Comet targeting Mordekaiser Twice Slain
  - settle
  - check:
      Mordekaiser Twice Slain: {at: base, damage: 0, exhausted: true, has: [Accelerate, Assault 3]}
      fodder: {at: trash}
  - Ana plays Vengeance targeting Mordekaiser Twice Slain
choices:
  - Bo picks fodder for Mordekaiser Twice Slain
expect:
  Mordekaiser Twice Slain: {at: trash}
  reserve: {at: base}
