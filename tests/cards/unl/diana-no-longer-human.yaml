title: Ana's spell feeds her for the turn and Bo's does not
players:
  Ana:
    base: [Diana No Longer Human, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds with Discipline targeting ally
  - settle
  - check:
      Diana No Longer Human: {might: 5}
  - Ana ends the turn
expect:
  Diana No Longer Human: {might: 3, has: [Ambush]}
