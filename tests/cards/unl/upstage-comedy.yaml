title: Repeated, it readies two units of either side
players:
  Ana:
    base: [{might: 2, id: ally, exhausted: true}, {might: 2, id: pal, exhausted: true}]
  Bo:
    base: [{might: 2, id: foe, exhausted: true}]
steps:
  - Ana plays Upstage Comedy targeting ally then foe with Repeat
expect:
  ally: {exhausted: false}
  foe: {exhausted: false}
  pal: {exhausted: true}
  Ana: {paid: {energy: 4, power: 0}}
