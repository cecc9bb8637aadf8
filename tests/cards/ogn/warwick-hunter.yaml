title: He arrives ready and finishes the wounded defenders
players:
  Ana: {base: [{might: 3, id: ally, damage: 1}]}
  Bo:
    at: {left: [{might: 9, id: giant, damage: 1}, {might: 2, id: guard}], right: [{might: 3, id: lookout, damage: 1}]}
steps:
  - Ana plays Warwick Hunter
  - Ana moves Warwick Hunter and ally to left
  - resolve chain
  - stop
expect:
  giant: {at: trash}
  guard: {at: left}
  lookout: {at: right}
  ally: {at: left}
---
title: Damage dealt in response counts
players:
  Ana: {base: [Warwick Hunter]}
  Bo: {at: {left: [{might: 9, id: guard}]}}
steps:
  - Ana moves Warwick Hunter to left
  - Ana responds with Flurry of Blades
expect:
  guard: {at: trash}
  Warwick Hunter: {at: left}
