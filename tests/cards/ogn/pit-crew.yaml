title: A gear readies it, and a unit doesn't
players:
  Ana: {base: [{card: Pit Crew, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - resolve chain
  - check:
      Pit Crew: {exhausted: true}
  - Ana plays Seal of Rage
expect:
  Pit Crew: {exhausted: false}
---
title: A Gold token is a gear played
players:
  Ana: {base: [{card: Pit Crew, exhausted: true}, Treasure Hunter]}
  Bo: {}
steps:
  - Ana moves Treasure Hunter to left
expect:
  Pit Crew: {exhausted: false}
