title: Two Sprites arrive ready and die at Ana's next turn
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Sprite Burst
  - settle
  - check:
      Ana: {controls: {Sprite: 2}}
      the new Sprite: {might: 3, exhausted: false, has: [Temporary]}
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {controls: {Sprite: 0}}
