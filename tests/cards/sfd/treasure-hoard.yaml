title: Conquering it sells a Gold for one
battlefields: {left: Treasure Hoard}
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana accepts Treasure Hoard
expect:
  Gold: {exhausted: true}
  Ana: {paid: {energy: 1, power: 0}, controls: {Gold: 1}}
