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
---
title: An ambushing attacker may pay
battlefields: {left: Valley of Idols}
players:
  Ana:
    base: [{might: 1, id: ally}]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves ally to left
  - Ana plays Nidalee Cat Form to left
choices:
  - Ana accepts Valley of Idols
expect:
  Nidalee Cat Form: {buffed: true}
