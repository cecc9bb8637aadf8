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
