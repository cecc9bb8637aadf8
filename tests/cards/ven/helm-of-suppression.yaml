title: Bo's spells cost one more, while his units and Ana's spells do not
turn: Bo
players:
  Ana:
    base: [Helm of Suppression, {might: 2, id: ally}]
  Bo: {}
steps:
  - Bo plays Cleave targeting ally
  - Ana responds with Discipline targeting ally
  - Bo plays Shipyard Skulker
expect:
  Bo: {paid: {energy: 5, power: 0}}
  Ana: {paid: {energy: 2, power: 0}}
---
title: Empowered, it adds a Power as well
players:
  Ana:
    base: [Helm of Suppression, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana empowers Helm of Suppression
  - Ana ends the turn
  - Bo plays Cleave targeting ally
expect:
  Ana: {paid: {energy: 4, power: 1}}
  Bo: {paid: {energy: 2, power: 1}}
---
title: A facedown spell pays the extra too
players:
  Ana: {at: {left: [{might: 1, id: keeper}]}, hidden: {left: Consult the Past}}
  Bo: {base: [Helm of Suppression]}
steps:
  - Ana plays Consult the Past from hidden
expect:
  Ana: {paid: {energy: 1, power: 0}}
