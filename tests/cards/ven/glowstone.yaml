title: Kept, it blows up on its owner's units
players:
  Ana:
    base: [Glowstone, {might: 5, id: ally}, {might: 6, id: giant}]
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - illegal: Ana activates Glowstone ability 2 targeting Bo
  - Ana ends the turn
expect:
  Glowstone: {at: trash}
  ally: {at: trash}
  giant: {at: base}
  guard: {at: base}
---
title: Handed over, it blows up at the end of the new controller's turn
players:
  Ana:
    base: [Glowstone, {might: 2, id: ally}]
  Bo:
    base: [{might: 5, id: guard}]
steps:
  - Ana empowers Glowstone
  - Ana activates Glowstone ability 2 targeting Bo
  - settle
  - check:
      Glowstone: {controller: Bo, at: Bo's base, empowered: false, exhausted: true}
      Ana: {paid: {energy: 0, power: 2}}
  - Ana ends the turn
  - settle
  - check:
      guard: {at: base}
      game: {turn: Bo}
  - Bo ends the turn
expect:
  Glowstone: {at: trash}
  guard: {at: trash}
  ally: {at: base}
---
title: Handed over, it stays exhausted and unempowered
players:
  Ana: {base: [{card: Glowstone, empowered: true}]}
  Bo: {}
steps:
  - Ana activates Glowstone ability 2 targeting Bo
expect:
  Glowstone: {controller: Bo, at: Bo's base, exhausted: true, empowered: false}
