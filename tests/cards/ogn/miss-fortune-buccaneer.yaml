title: She can land on an empty battlefield, but not on Bo's
players:
  Ana: {hand: [Miss Fortune Buccaneer]}
  Bo: {at: {right: [{might: 1, id: guard}]}}
steps:
  - illegal: Ana plays Miss Fortune Buccaneer to right
  - Ana plays Miss Fortune Buccaneer to left
expect:
  Miss Fortune Buccaneer: {at: left}
  Ana: {points: 1}
---
title: Ana's other units can too, and Bo's can't
players:
  Ana: {base: [Miss Fortune Buccaneer]}
  Bo: {hand: [Playful Phantom]}
steps:
  - Ana plays Shipyard Skulker to left
  - Ana ends the turn
  - illegal: Bo plays Playful Phantom to right
expect:
  Shipyard Skulker: {at: left}
  Ana: {points: 1}
---
title: A token can take an open battlefield
players:
  Ana: {base: [Miss Fortune Buccaneer], legend: Herald of the Arcane}
  Bo: {}
steps:
  - Ana activates legend
choices:
  - Ana picks left for Herald of the Arcane
expect:
  Recruit: {at: left}
  Ana: {points: 1}
