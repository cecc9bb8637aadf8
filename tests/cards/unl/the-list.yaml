title: Only a unit with the named tag can be weakened, for one turn
players:
  Ana: {}
  Bo:
    base: [Stalwart Poro, Shipyard Skulker]
steps:
  - Ana plays The List
  - illegal: Ana activates The List targeting Shipyard Skulker
  - Ana activates The List targeting Stalwart Poro
  - resolve
  - check:
      Stalwart Poro: {might: 0}
      The List: {exhausted: true}
  - Ana ends the turn
choices:
  - Ana picks Poro for The List
expect:
  Stalwart Poro: {might: 2}
---
title: The tag is named as it is played
players:
  Ana: {}
  Bo:
    base: [Stalwart Poro]
steps:
  - Ana plays The List
  - Ana activates The List targeting Stalwart Poro
choices:
  - Ana picks Poro for The List
expect:
  Stalwart Poro: {might: 0}
