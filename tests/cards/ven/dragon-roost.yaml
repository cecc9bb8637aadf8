title: Two Power sends a Dragon straight into the enemy's Roost
battlefields: {left: Dragon Roost}
players:
  Ana:
    hand: [Mountain Drake, Playful Phantom]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - illegal: Ana plays Mountain Drake to left
  - illegal: Ana plays Playful Phantom to left with Dragon Roost's cost
  - Ana plays Mountain Drake to left with Dragon Roost's cost
expect:
  Mountain Drake: {at: left}
  guard: {at: trash}
  Ana: {paid: {energy: 9, power: 2}}
---
title: Ezreal takes a Power off its cost
battlefields: {left: Dragon Roost}
players:
  Ana: {base: [Ezreal Prodigy]}
  Bo: {}
steps:
  - Ana plays Cloud Drake with Dragon Roost's cost
expect:
  Cloud Drake: {at: left}
  Ana: {paid: {energy: 6, power: 1}, points: 1}
