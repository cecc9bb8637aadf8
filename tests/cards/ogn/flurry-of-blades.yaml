title: Both sides take 1 at the battlefields, and nobody in a base does
players:
  Ana: {base: [{might: 3, id: partner}], at: {left: [{might: 3, id: ally}]}}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {right: [{might: 3, id: guard}]}
steps:
  - Ana plays Flurry of Blades
expect:
  ally: {damage: 1}
  guard: {damage: 1}
  partner: {damage: 0}
  reserve: {damage: 0}
  Flurry of Blades: {has: [Reaction]}
