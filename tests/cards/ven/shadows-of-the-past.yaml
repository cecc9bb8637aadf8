title: A unit from each trash goes to its own owner
players:
  Ana:
    trash: [Shipyard Skulker, Mega-Mech, Cleave]
    hand: [Shadows of the Past]
  Bo:
    trash: [Playful Phantom]
steps:
  - illegal: Ana plays Shadows of the Past targeting Cleave
  - illegal: Ana plays Shadows of the Past targeting Shipyard Skulker, Mega-Mech and Playful Phantom
  - Ana plays Shadows of the Past targeting Shipyard Skulker and Playful Phantom
expect:
  Shipyard Skulker: {at: hand}
  Playful Phantom: {at: hand}
  Mega-Mech: {at: trash}
  Ana: {hand: 1}
  Bo: {hand: 1}
