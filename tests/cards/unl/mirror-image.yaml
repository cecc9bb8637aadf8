title: Copies an enemy's printed self into Ana's base
players:
  Ana:
    at: {right: [{might: 1, id: ally}]}
  Bo:
    at: {left: [{card: Stalwart Poro, id: model, buffed: true}]}
steps:
  - Ana plays Mirror Image targeting model
expect:
  Reflection: {at: base, controller: Ana, name: Stalwart Poro, might: 2, exhausted: false, has: [Shield, Temporary]}
  model: {lacks: [Temporary]}
---
title: With the model gone the Reflection is played but stays blank
players:
  Ana: {}
  Bo:
    at: {left: [Shipyard Skulker]}
steps:
  - Ana plays Mirror Image targeting Shipyard Skulker
  - Bo responds with Retreat targeting Shipyard Skulker
expect:
  Reflection: {at: base, might: 0, exhausted: false}
---
title: The copy's play effect does not happen
players:
  Ana: {}
  Bo:
    base: [Herald of Spring]
steps:
  - Ana plays Mirror Image targeting Herald of Spring
expect:
  Ana: {xp: 0, controls: {Herald of Spring: 1}}
