title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [The Zero Drive, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips The Zero Drive to foe
  - Ana equips The Zero Drive to ally
expect:
  The Zero Drive: {attached_to: ally}
  ally: {might: 4}
  Ana: {paid: {energy: 1, power: 1}}
---
title: A dead wearer is banished and later replayed, unlike other banished cards
players:
  Ana:
    base: [{card: Shipyard Skulker, equipment: [The Zero Drive]}]
    banishment: [Playful Phantom]
  Bo: {}
steps:
  - illegal: Ana activates The Zero Drive ability 2
  - Ana plays Vengeance targeting Shipyard Skulker
  - resolve chain
  - check: {Shipyard Skulker: {at: banishment}}
  - Ana activates The Zero Drive ability 2
expect:
  Shipyard Skulker: {at: base}
  Playful Phantom: {at: banishment}
  The Zero Drive: {at: banishment}
  Ana: {paid: {energy: 7, power: 3}}
---
title: Two wearers in turn both come back, without the Drive
players:
  Ana: {base: [{might: 2, id: first, equipment: [The Zero Drive]}, {might: 3, id: second}]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting first
  - Ana equips The Zero Drive to second
  - illegal: Ana activates The Zero Drive ability 2
  - Ana plays Vengeance targeting second
  - Ana activates The Zero Drive ability 2
expect:
  first: {at: base}
  second: {at: base}
  The Zero Drive: {at: banishment}
---
title: Replayed after a bounce, it has forgotten its units
players:
  Ana: {base: [{card: The Zero Drive, banished_with: [Shipyard Skulker]}]}
  Bo: {}
steps:
  - Ana plays Factory Recall targeting The Zero Drive
  - Ana plays The Zero Drive
  - Ana activates The Zero Drive ability 2
expect:
  Shipyard Skulker: {at: banishment}
