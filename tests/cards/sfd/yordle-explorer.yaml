title: Two Power in the printed cost draws, one does not
players:
  Ana:
    base: [Yordle Explorer]
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - resolve chain
  - check: {Ana: {drew: 0}}
  - Ana plays Punch First targeting Yordle Explorer
expect:
  Ana: {drew: 1}
---
title: Power paid for Repeat is not part of the cost
players:
  Ana: {base: [Yordle Explorer]}
  Bo: {}
steps:
  - Ana plays Called Shot with Repeat
expect:
  Ana: {drew: 2}
