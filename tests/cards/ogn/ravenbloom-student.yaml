title: Only Ana's spell makes it grow, and only for the turn
players:
  Ana: {base: [Ravenbloom Student, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - Ana plays Cleave targeting ally
  - Bo responds with Discipline targeting ally
  - resolve chain
  - check:
      Ravenbloom Student: {might: 3}
  - Ana ends the turn
expect:
  Ravenbloom Student: {might: 2}
