title: Exhausting it stuns an enemy and never a friend
players:
  Ana:
    base: [Pitiless Stalker, {might: 2, id: ally}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - illegal: Ana activates Pitiless Stalker targeting ally
  - Ana activates Pitiless Stalker targeting guard
expect:
  guard: {stunned: true}
  Pitiless Stalker: {exhausted: true}
