title: It dies before its controller can hold with it
phase: start
players:
  Ana:
    at: {left: [Sprite]}
  Bo: {}
steps:
  - check:
      Sprite: {might: 3, tags: [Fae], has: [Temporary]}
  - settle
expect:
  Sprite: {at: gone}
  Ana: {points: 0}
