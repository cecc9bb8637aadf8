title: Holding taxes unit cards but neither spells nor tokens
phase: start
battlefields: {left: Vaults of Helia}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - settle
  - Ana plays Shipyard Skulker
  - check:
      Ana: {paid: {energy: 4, power: 0}}
  - Ana plays Sprite Call
expect:
  Ana: {paid: {energy: 7, power: 0}, controls: {Sprite: 1}}
---
title: Conquering brings no tax
battlefields: {left: Vaults of Helia}
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - settle
  - Ana plays Shipyard Skulker
expect:
  Ana: {paid: {energy: 3, power: 0}}
---
title: A unit from facedown is taxed too
phase: start
battlefields: {left: Vaults of Helia}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Pyke Returned}
  Bo: {}
steps:
  - settle
  - Ana plays Pyke Returned from hidden
expect:
  Ana: {paid: {energy: 1, power: 0}}
