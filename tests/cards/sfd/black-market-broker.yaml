title: Gold for a card played from facedown, none from hand
players:
  Ana:
    base: [Black Market Broker]
    at: {left: [{might: 2, id: ally}]}
    hidden: {left: Consult the Past}
  Bo: {}
steps:
  - Ana plays Cleave targeting ally
  - Ana plays Consult the Past from hidden
expect:
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 1}}
