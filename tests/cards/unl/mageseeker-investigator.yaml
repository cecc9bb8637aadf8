title: Three units moving in together cost two Power
turn: Bo
players:
  Ana:
    at: {left: [Mageseeker Investigator]}
  Bo:
    base: [{might: 2, id: archer}, {might: 2, id: squire}, {might: 2, id: lancer}]
steps:
  - Bo moves archer, squire and lancer to left
  - stop
expect:
  Bo: {paid: {energy: 0, power: 2}}
  lancer: {at: left}
---
title: A lone attacker and a group going elsewhere are free
turn: Bo
players:
  Ana:
    at: {left: [Mageseeker Investigator]}
  Bo:
    base: [{might: 2, id: archer}, {might: 2, id: squire}, {might: 2, id: lancer}]
steps:
  - Bo moves archer and squire to right
  - settle
  - Bo moves lancer to left
  - stop
expect:
  Bo: {paid: {energy: 0, power: 0}}
  lancer: {at: left}
---
title: A spell that moves two units there is taxed too
players:
  Ana: {}
  Bo:
    at: {left: [Mageseeker Investigator]}
    base: [{might: 1, id: foe}, {might: 1, id: other}]
steps:
  - Ana plays Tricksy Tentacles targeting foe, other to left
expect:
  foe: {damage: 0}
sometimes: [{Ana: {paid: {energy: 4, power: 2}}, foe: {at: left}}]
never: [{Ana: {paid: {energy: 4, power: 1}}, foe: {at: left}}]
