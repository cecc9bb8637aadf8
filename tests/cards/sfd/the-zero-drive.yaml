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
