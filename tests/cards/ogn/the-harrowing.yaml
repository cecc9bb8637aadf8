title: One of Ana's dead units returns for its Power alone
players:
  Ana: {trash: [Magma Wurm], hand: [The Harrowing]}
  Bo: {trash: [Playful Phantom]}
steps:
  - illegal: Ana plays The Harrowing targeting Playful Phantom
  - Ana plays The Harrowing targeting Magma Wurm
expect:
  Magma Wurm: {at: base, exhausted: true}
  Ana: {paid: {energy: 6, power: 3}}
