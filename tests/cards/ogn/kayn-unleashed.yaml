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
