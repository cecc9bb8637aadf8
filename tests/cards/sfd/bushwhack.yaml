title: It leaves an exhausted Gold, and Ana's units arrive ready that turn
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Bushwhack
  - Ana plays Shipyard Skulker
  - check:
      Gold: {at: base, exhausted: true}
      Shipyard Skulker: {exhausted: false}
  - Ana ends the turn
  - Bo ends the turn
  - Ana plays Playful Phantom
expect:
  Playful Phantom: {exhausted: true}
  Ana: {controls: {Gold: 1}}
  Bushwhack: {has: [Hidden]}
