title: Gets back your gear, not a unit or theirs
players:
  Ana:
    trash: [Seal of Rage, Shipyard Skulker]
  Bo:
    trash: [Doran's Blade]
steps:
  - Ana plays Aspiring Engineer
expect:
  Seal of Rage: {at: hand}
  Shipyard Skulker: {at: trash}
  Doran's Blade: {at: trash}
