title: The conqueror is traded for a soldier
battlefields: {left: Emperor's Dais}
players:
  Ana:
    base: [Shipyard Skulker, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana moves Shipyard Skulker to left
choices:
  - Ana accepts Emperor's Dais
expect:
  Shipyard Skulker: {at: hand}
  ally: {at: base}
  Sand Soldier: {at: left}
  left: {controller: Ana}
  Ana: {paid: {energy: 1, power: 0}}
