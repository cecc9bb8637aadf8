title: A revealed unit is paid for and may join her attack
players:
  Ana:
    base: [Rek'Sai Swarm Queen]
    deck: [Shipyard Skulker, Cleave, Gust]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Rek'Sai Swarm Queen to left
  - resolve chain
  - stop
choices:
  - Ana accepts Rek'Sai Swarm Queen
  - Ana picks Shipyard Skulker for Rek'Sai Swarm Queen
expect:
  Cleave: {at: deck}
  Ana: {paid: {energy: 3, power: 0}, deck_top: [Gust]}
sometimes:
  - {Shipyard Skulker: {at: left, role: attacker}}
  - {Shipyard Skulker: {at: base}}
---
title: A spell can be played in the middle of her attack
players:
  Ana: {base: [Rek'Sai Swarm Queen], deck: [Vengeance, Gust, Flash]}
  Bo: {at: {left: [{might: 9, id: guard}]}}
steps:
  - Ana moves Rek'Sai Swarm Queen to left
choices:
  - Ana picks Vengeance for Rek'Sai Swarm Queen
  - Ana targets guard with Vengeance
expect:
  guard: {at: trash}
  Ana: {paid: {energy: 4, power: 2}, deck_top: [Flash]}
