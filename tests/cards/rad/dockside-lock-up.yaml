title: It jails a unit there, and a later hold frees it on her side
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [Playful Phantom]}
steps:
  - Ana plays Dockside Lock-Up to left
  - settle
  - check:
      Playful Phantom: {at: banishment}
      reserve: {at: base}
      Dockside Lock-Up: {has: [Deploy]}
  - Ana moves scout to left
  - Ana ends the turn
  - Bo ends the turn
choices:
  - Ana accepts Dockside Lock-Up
expect:
  Dockside Lock-Up: {at: trash}
  Playful Phantom: {controller: Ana}
  Ana: {controls: {Playful Phantom: 1}, paid: {energy: 6, power: 2}}
---
title: When the opponent holds there, the prisoner stays banished
players:
  Ana: {}
  Bo:
    at: {left: [Playful Phantom, {might: 2, id: guard}]}
steps:
  - Ana plays Dockside Lock-Up to left
  - Ana ends the turn
choices:
  - Ana targets Playful Phantom with Dockside Lock-Up
expect:
  Dockside Lock-Up: {at: trash}
  Playful Phantom: {at: banishment}
---
title: With only her own unit there, that one is jailed
players:
  Ana:
    at: {left: [Shipyard Skulker]}
  Bo: {}
steps:
  - Ana plays Dockside Lock-Up to left
expect:
  Shipyard Skulker: {at: banishment}
---
title: She may leave the prisoner where it is
phase: start
players:
  Ana:
    at: {left: [{card: Dockside Lock-Up, banished_with: [Shipyard Skulker]}, {might: 2, id: holder}]}
  Bo: {}
steps:
  - settle
choices:
  - Ana declines Dockside Lock-Up
expect:
  Shipyard Skulker: {at: banishment}
  Dockside Lock-Up: {at: left}
