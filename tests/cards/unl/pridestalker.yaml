title: Ana's unit gives a Might for the turn and Bo's gives none
players:
  Ana:
    legend: Pridestalker
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - settle
  - check:
      ally: {might: 3}
  - Ana ends the turn
  - Bo plays Stalwart Poro
choices:
  - Ana targets ally with Pridestalker
expect:
  ally: {might: 2}
  Stalwart Poro: {might: 2}
  Shipyard Skulker: {might: 3}
