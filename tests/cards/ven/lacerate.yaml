title: Disempowering comes first and can bring a unit into range
players:
  Ana: {}
  Bo:
    base: [{card: Solari Sunhawk, empowered: true}]
steps:
  - Ana plays Lacerate targeting Solari Sunhawk
expect:
  Solari Sunhawk: {at: trash}
  Ana: {paid: {energy: 2, power: 3}}
---
title: A big unit only loses the status, and Flow kills a small one
players:
  Ana:
    hand: [Lacerate]
  Bo:
    base: [{card: Kinkou Lifeblade, empowered: true}, {might: 3, id: guard}]
steps:
  - Ana plays Lacerate targeting Kinkou Lifeblade
  - Ana plays Lacerate from trash targeting guard with Flow
expect:
  Kinkou Lifeblade: {at: base, empowered: false}
  guard: {at: trash}
  Lacerate: {at: banishment}
  Ana: {paid: {energy: 6, power: 3}}
---
title: Disempowered first, the Emissary leaves no Recruits
players:
  Ana: {}
  Bo: {base: [{card: Noxian Emissary, empowered: true}]}
steps:
  - Ana plays Lacerate targeting Noxian Emissary
expect:
  Noxian Emissary: {at: trash}
  Bo: {controls: {Recruit: 0}}
