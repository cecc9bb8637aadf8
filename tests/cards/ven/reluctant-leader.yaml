title: Later units add Might for the turn, but his own arrival does not
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Reluctant Leader
  - settle
  - check:
      Reluctant Leader: {might: 3}
  - Ana plays Shipyard Skulker
  - settle
  - check:
      Reluctant Leader: {might: 5}
  - Ana ends the turn
  - Bo plays Vanguard Sergeant
expect:
  Reluctant Leader: {might: 3}
---
title: Each token counts
players:
  Ana: {base: [Reluctant Leader]}
  Bo: {}
steps:
  - Ana plays Up from the Deep
expect:
  Reluctant Leader: {might: 7}
