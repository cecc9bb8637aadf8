title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Recurve Bow, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Recurve Bow to foe
  - Ana equips Recurve Bow to ally
expect:
  Recurve Bow: {attached_to: ally}
  ally: {might: 2}
  Ana: {paid: {energy: 0, power: 1}}
---
title: The wearer shoots on attack, at its own battlefield
players:
  Ana:
    base: [{might: 2, id: ally, equipment: [Recurve Bow]}]
  Bo:
    base: [{might: 3, id: foe}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves ally to left
  - resolve
  - stop
expect:
  guard: {damage: 2}
  foe: {damage: 0}
---
title: The wearer shoots on defense
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally, equipment: [Recurve Bow]}]}
  Bo:
    base: [{might: 5, id: raider}]
steps:
  - Bo moves raider to left
  - resolve
  - stop
expect:
  raider: {damage: 2}
---
title: The shot is lost when the wearer leaves in response
players:
  Ana: {base: [{might: 2, id: archer, equipment: [Recurve Bow]}]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves archer to left
  - Bo responds with Gust targeting archer
expect:
  guard: {at: left}
  Recurve Bow: {at: base}
