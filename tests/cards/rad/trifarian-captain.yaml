title: Only a cheap unit or gear among the top four can be taken
players:
  Ana:
    deck: [Cleave, Vanguard Sergeant, Shipyard Skulker, Long Sword, Orb of Regret]
  Bo: {}
steps:
  - Ana plays Trifarian Captain
expect:
  Cleave: {at: deck}
  Vanguard Sergeant: {at: deck}
  Ana: {deck_top: [Orb of Regret]}
sometimes:
  - Shipyard Skulker: {at: hand}
  - Long Sword: {at: hand}
never:
  - Ana: {drew: 2}
