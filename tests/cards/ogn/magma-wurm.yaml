title: Ana's later units arrive ready, but not the Wurm or Bo's
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Magma Wurm
  - Ana plays Shipyard Skulker
  - check:
      Magma Wurm: {exhausted: true}
      Shipyard Skulker: {exhausted: false}
  - Ana ends the turn
  - Bo plays Playful Phantom
expect:
  Playful Phantom: {at: base, exhausted: true}
