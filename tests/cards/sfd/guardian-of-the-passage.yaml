title: Holding can bring back a unit or a gear, never a spell
phase: start
players:
  Ana:
    at: {left: [Guardian of the Passage]}
    trash: [Shipyard Skulker, Seal of Rage, Cleave]
  Bo: {}
steps:
  - settle
expect:
  Cleave: {at: trash}
sometimes:
  - {Shipyard Skulker: {at: hand}}
  - {Seal of Rage: {at: hand}}
  - {Ana: {trash: 3}}
never:
  - {Ana: {trash: 1}}
