title: Pumping to ten empowers him, and the status outlasts the Might
players:
  Ana:
    base: [{card: Renekton Brute, this_turn: +4}]
  Bo: {}
steps:
  - Ana activates Renekton Brute
  - settle
  - check:
      Renekton Brute: {might: 9, empowered: false, lacks: [Deflect, Ganking]}
  - Ana activates Renekton Brute
  - settle
  - check:
      Renekton Brute: {might: 10}
      Ana: {paid: {energy: 2, power: 0}}
  - Ana ends the turn
expect:
  Renekton Brute: {might: 4, empowered: true, has: [Deflect, Ganking]}
---
title: Assault can take him to ten
players:
  Ana: {base: [{card: Renekton Brute, keywords: [Assault 6]}]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Renekton Brute to left
expect:
  Renekton Brute: {empowered: true, might: 4}
