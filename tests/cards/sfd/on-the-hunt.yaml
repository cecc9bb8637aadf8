title: Readies your units, not your gear or their units
players:
  Ana:
    base: [{might: 2, id: ally, exhausted: true}, {card: Seal of Rage, exhausted: true}]
    at: {left: [{might: 2, id: pal, exhausted: true}]}
  Bo:
    base: [{might: 2, id: foe, exhausted: true}]
steps:
  - Ana plays On the Hunt
expect:
  ally: {exhausted: false}
  pal: {exhausted: false}
  Seal of Rage: {exhausted: true}
  foe: {exhausted: true}
