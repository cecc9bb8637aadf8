title: Only the other friendly units at its battlefield get Shield, for one turn
players:
  Ana:
    base: [{might: 2, id: far}]
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Chakram Dancer to left
  - settle
  - check:
      ally: {has: [Shield]}
      far: {lacks: [Shield]}
      Chakram Dancer: {lacks: [Shield]}
  - Ana ends the turn
expect:
  ally: {lacks: [Shield]}
  Chakram Dancer: {has: [Ambush]}
