title: The replacement may cost no more of either resource than the victim
players:
  Ana:
    base: [Vanguard Sergeant]
    trash: [Shipyard Skulker, Playful Phantom, Sinister Poro]
    hand: [Heedless Resurrection]
  Bo: {}
steps:
  - illegal: Ana plays Heedless Resurrection targeting Playful Phantom
  - illegal: Ana plays Heedless Resurrection targeting Sinister Poro
  - Ana plays Heedless Resurrection targeting Shipyard Skulker
expect:
  Vanguard Sergeant: {at: trash}
  Shipyard Skulker: {at: base}
  Ana: {paid: {energy: 2, power: 1}}
  Heedless Resurrection: {has: [Reaction]}
