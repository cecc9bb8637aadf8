title: Each player plays one of five cards and pays only its Power
players:
  Ana: {deck: [Cleave, Gust, Charm, Flash, Magma Wurm, Stupefy]}
  Bo: {deck: [Playful Phantom, Defy, Block, Rebuke, Wallop, Discipline]}
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Magma Wurm for Promising Future
  - Bo picks Playful Phantom for Promising Future
expect:
  Magma Wurm: {at: Ana's base}
  Playful Phantom: {at: Bo's base}
  Ana: {paid: {energy: 5, power: 2}, deck_top: [Stupefy]}
  Bo: {paid: {energy: 0, power: 0}, deck_top: [Discipline]}
