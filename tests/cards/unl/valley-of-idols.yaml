title: One Energy buffs a unit played here but not one played to the base
battlefields: {left: Valley of Idols}
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Stalwart Poro
  - Ana plays Shipyard Skulker to left
choices:
  - Ana accepts Valley of Idols
expect:
  Shipyard Skulker: {buffed: true}
  Stalwart Poro: {buffed: false}
  ally: {buffed: false}
  Ana: {paid: {energy: 6, power: 0}}
