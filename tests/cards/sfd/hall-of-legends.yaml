title: Conquering here, and not elsewhere, readies the legend for one
battlefields: {left: Hall of Legends}
players:
  Ana:
    legend: {card: Blind Monk, exhausted: true}
    base: [{might: 2, id: ally}, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to right
  - settle
  - check: {Blind Monk: {exhausted: true}}
  - Ana moves ally to left
choices:
  - Ana accepts Hall of Legends
expect:
  Blind Monk: {exhausted: false}
  Ana: {paid: {energy: 1, power: 0}}
