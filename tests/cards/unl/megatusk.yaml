title: Units beside it may gank for one turn
players:
  Ana:
    xp: 3
    base: [{might: 2, id: far}]
    at: {left: [Megatusk, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana activates Megatusk
  - resolve
  - check:
      Megatusk: {has: [Ganking]}
      ally: {has: [Ganking]}
      far: {lacks: [Ganking]}
      Ana: {xp: 0}
  - illegal: Ana activates Megatusk
  - Ana ends the turn
expect:
  ally: {lacks: [Ganking]}
