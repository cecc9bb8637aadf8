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
