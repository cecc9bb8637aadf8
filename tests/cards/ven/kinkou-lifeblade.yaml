title: Empowering adds Might and Ganking, once
players:
  Ana:
    base: [Kinkou Lifeblade]
  Bo: {}
steps:
  - check:
      Kinkou Lifeblade: {might: 4, lacks: [Ganking]}
  - Ana empowers Kinkou Lifeblade
  - illegal: Ana empowers Kinkou Lifeblade
expect:
  Kinkou Lifeblade: {empowered: true, might: 5, has: [Ganking]}
  Ana: {paid: {energy: 2, power: 0}}
