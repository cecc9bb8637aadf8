title: After his second move nothing hurts him, until the turn ends
players:
  Ana: {base: [Kayn Unleashed]}
  Bo: {}
steps:
  - Ana moves Kayn Unleashed to left
  - settle
  - Ana plays Incinerate targeting Kayn Unleashed
  - resolve chain
  - check:
      Kayn Unleashed: {damage: 2}
  - Ana plays Ride the Wind targeting Kayn Unleashed to right
  - settle
  - Ana plays Falling Comet targeting Kayn Unleashed
  - resolve chain
  - check:
      Kayn Unleashed: {at: right, damage: 2}
  - Ana ends the turn
  - Bo plays Hextech Ray targeting Kayn Unleashed
expect:
  Kayn Unleashed: {damage: 3, has: [Ganking]}
---
title: Combat damage doesn't land either
players:
  Ana: {at: {left: [{card: Kayn Unleashed, moved: 1}]}}
  Bo: {at: {right: [{might: 9, id: giant}]}}
steps:
  - Ana moves Kayn Unleashed to right
expect:
  Kayn Unleashed: {at: base}
  giant: {at: right}
---
title: A kill instruction still works, and the count can be stated
players:
  Ana: {}
  Bo: {at: {left: [{card: Kayn Unleashed, moved: 2}]}}
steps:
  - Ana plays Falling Comet targeting Kayn Unleashed
  - resolve
  - check: {Kayn Unleashed: {at: left, damage: 0}}
  - Ana plays Vengeance targeting Kayn Unleashed
expect:
  Kayn Unleashed: {at: trash}
---
title: A recall is not a move
players:
  Ana: {base: [Kayn Unleashed]}
  Bo: {at: {left: [{might: 9, id: guard, stunned: true}], right: [{might: 1, id: archer}]}}
steps:
  - Ana moves Kayn Unleashed to left
  - settle
  - Ana plays Falling Star targeting Kayn Unleashed, guard
expect:
  Kayn Unleashed: {at: base, damage: 3}
