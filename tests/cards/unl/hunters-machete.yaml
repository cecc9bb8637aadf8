title: The wearer gains Might and hunts
players:
  Ana:
    base: [Hunter's Machete, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana equips Hunter's Machete to ally
  - Ana moves ally to left
expect:
  ally: {might: 4, has: [Hunt]}
  Ana: {xp: 1, paid: {energy: 0, power: 1}}
