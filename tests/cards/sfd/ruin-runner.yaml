title: Only its own side can choose it, though sweeps still hit
players:
  Ana:
    base: [Heart of Dark Ice]
    hand: [Hextech Ray, Flurry of Blades]
  Bo:
    at: {left: [Ruin Runner]}
steps:
  - illegal: Ana plays Hextech Ray targeting Ruin Runner
  - illegal: Ana activates Heart of Dark Ice targeting Ruin Runner
  - Ana plays Flurry of Blades
  - Bo responds with Discipline targeting Ruin Runner
expect:
  Ruin Runner: {might: 7, damage: 1}
