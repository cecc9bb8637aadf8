title: Both go to an open battlefield and Ana is the attacker
players:
  Ana:
    base: [{might: 4, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Void Assault targeting ally and foe to left and left
  - resolve
  - check:
      ally: {at: left, role: attacker}
      foe: {at: left, role: defender}
expect:
  foe: {at: trash}
  Ana: {points: 1}
---
title: The enemy moves though the friend has gone
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo:
    at: {right: [{might: 4, id: foe}]}
steps:
  - Ana plays Void Assault targeting ally, foe to right, base
  - Bo responds with Gust targeting ally
expect:
  foe: {at: base}
