title: Gold for each of its moves, out and back
players:
  Ana:
    base: [Treasure Hunter]
  Bo: {}
steps:
  - Ana moves Treasure Hunter to left
  - settle
  - check: {Gold: {exhausted: true}}
  - Ana plays Flash targeting Treasure Hunter
expect:
  Ana: {controls: {Gold: 2}}
