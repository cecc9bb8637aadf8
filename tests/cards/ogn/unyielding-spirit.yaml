title: Spells and abilities deal nothing, but combat still does
players:
  Ana: {base: [Iron Ballista, {might: 5, id: raider}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Unyielding Spirit
  - Ana activates Iron Ballista targeting guard
  - resolve chain
  - check:
      guard: {at: left, damage: 0}
  - Ana moves raider to left
expect:
  guard: {at: trash}
  Unyielding Spirit: {has: [Reaction]}
---
title: Damage that a spell makes units deal gets through
players:
  Ana: {base: [{might: 5, id: ally}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Unyielding Spirit
  - Ana plays Challenge targeting ally and guard
expect:
  guard: {at: trash}
  ally: {damage: 3}
---
title: It is over by the next turn
players:
  Ana: {at: {left: [{might: 5, id: ally}]}}
  Bo: {}
steps:
  - Ana plays Unyielding Spirit
  - Ana ends the turn
  - Bo plays Hextech Ray targeting ally
expect:
  ally: {damage: 3}
---
title: It stops Yasuo's trigger but not Snapvine or Last Breath
players:
  Ana: {base: [Yasuo Remorseful]}
  Bo: {at: {left: [{might: 20, id: guard}]}}
steps:
  - Ana plays Unyielding Spirit
  - Ana plays Carnivorous Snapvine
  - Ana moves Yasuo Remorseful to left
  - resolve chain
  - check: {guard: {damage: 6}}
  - Ana plays Last Breath targeting Yasuo Remorseful, guard
  - resolve
  - stop
expect:
  guard: {damage: 12}
