title: It draws, and every unit Ana plays that turn arrives ready
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Confront
  - Ana plays Shipyard Skulker
  - Ana plays Playful Phantom
  - check:
      Shipyard Skulker: {exhausted: false}
      Playful Phantom: {exhausted: false}
      Ana: {drew: 1}
  - Ana ends the turn
  - Bo ends the turn
  - Ana plays Vanguard Sergeant
expect:
  Vanguard Sergeant: {exhausted: true}
  Confront: {has: [Action]}
