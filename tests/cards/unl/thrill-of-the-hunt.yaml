title: The unit comes back fresh and free at an enemy battlefield
players:
  Ana:
    base: [{card: Playful Phantom, damage: 2, buffed: true}]
    hand: [Thrill of the Hunt]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - illegal: Ana plays Thrill of the Hunt targeting guard
  - Ana plays Thrill of the Hunt targeting Playful Phantom
choices:
  - Ana picks left for Thrill of the Hunt
expect:
  Playful Phantom: {at: left, buffed: false}
  guard: {at: trash}
  Ana: {paid: {energy: 2, power: 1}, points: 1}
  Thrill of the Hunt: {has: [Reaction]}
