title: The small unit matches the big one for the turn
players:
  Ana:
    base: [{might: 2, id: scout}, {might: 6, id: brute}]
    hand: [Convergent Mutation]
  Bo: {base: [{might: 9, id: giant}]}
steps:
  - illegal: Ana plays Convergent Mutation targeting scout and giant
  - Ana plays Convergent Mutation targeting scout and brute
  - resolve chain
  - check:
      scout: {might: 6}
      brute: {might: 6}
  - Ana ends the turn
expect:
  scout: {might: 2}
  Convergent Mutation: {has: [Reaction]}
---
title: It never lowers Might
players:
  Ana: {base: [{might: 2, id: scout}, {might: 6, id: brute}]}
  Bo: {}
steps:
  - Ana plays Convergent Mutation targeting brute and scout
expect:
  brute: {might: 6}
  scout: {might: 2}
---
title: With the model gone nothing changes
players:
  Ana: {base: [{might: 1, id: scout}], at: {left: [{might: 3, id: guard}]}}
  Bo: {}
steps:
  - Ana plays Convergent Mutation targeting scout, guard
  - Bo responds with Gust targeting guard
expect:
  scout: {might: 1}
---
title: The increase is fixed when it resolves
players:
  Ana: {base: [{might: 1, id: scout}, {might: 5, id: guard}]}
  Bo: {}
steps:
  - Ana plays Convergent Mutation targeting scout, guard
  - Ana plays Discipline targeting scout
  - Ana plays Smoke Screen targeting guard
expect:
  scout: {might: 7}
