title: One Energy weakens the defender, the only other unit in the fight
players:
  Ana:
    base: [Icevale Archer]
  Bo:
    base: [{might: 2, id: far}]
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Icevale Archer to left
  - resolve
  - check:
      guard: {might: 1}
      far: {might: 2}
choices:
  - Ana targets guard with Icevale Archer
expect:
  guard: {at: trash}
  Icevale Archer: {at: left}
  Ana: {paid: {energy: 1, power: 0}}
---
title: Declining costs nothing and changes nothing
players:
  Ana:
    base: [Icevale Archer]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Icevale Archer to left
choices:
  - Ana declines Icevale Archer
expect:
  guard: {might: 3}
  Ana: {paid: {energy: 0, power: 0}}
