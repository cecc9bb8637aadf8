title: One Mind brings a Hidden unit into her attack
players:
  Ana: {base: [Ava Achiever], hand: [Pakaa Cub, Shipyard Skulker]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Ava Achiever to left
  - resolve chain
  - stop
choices:
  - Ana accepts Ava Achiever
expect:
  Shipyard Skulker: {at: hand}
sometimes:
  - {Pakaa Cub: {at: left, role: attacker}, Ana: {paid: {energy: 0, power: 1}}}
never:
  - {Pakaa Cub: {at: base}}
---
title: A Hidden spell works too
players:
  Ana: {base: [Ava Achiever], hand: [Consult the Past]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Ava Achiever to left
sometimes:
  - {Consult the Past: {at: trash}, Ana: {drew: 2, paid: {energy: 0, power: 1}}}
  - {Consult the Past: {at: hand}, Ana: {drew: 0, paid: {energy: 0, power: 0}}}
