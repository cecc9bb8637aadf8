title: Spells hurt her until she is empowered
players:
  Ana:
    at: {left: [Ambessa The Wolf]}
  Bo: {}
steps:
  - Ana plays Flurry of Blades
  - Ana empowers Ambessa The Wolf
  - settle
  - check:
      Ambessa The Wolf: {damage: 1, might: 7}
      Ana: {paid: {energy: 4, power: 1}}
  - Ana plays Hextech Ray targeting Ambessa The Wolf
expect:
  Ambessa The Wolf: {damage: 1}
---
title: In combat she takes damage again
attacker: Ana
players:
  Ana:
    at: {left: [{card: Ambessa The Wolf, id: hero, empowered: true}]}
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Bo plays Hextech Ray targeting hero
  - resolve
  - check:
      hero: {damage: 3}
expect:
  hero: {at: trash}
---
title: Outside combat she wins a Challenge unhurt
players:
  Ana: {base: [{card: Ambessa The Wolf, empowered: true}]}
  Bo: {base: [{might: 7, id: foe}]}
steps:
  - Ana plays Challenge targeting Ambessa The Wolf and foe
expect:
  foe: {at: trash}
  Ambessa The Wolf: {at: base, damage: 0}
