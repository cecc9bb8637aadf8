title: Trades places once a turn and may take the Equipment
players:
  Ana:
    base: [Azir Ascendant]
    at: {left: [{might: 2, id: ally, equipment: [Doran's Blade]}]}
  Bo: {}
steps:
  - Ana activates Azir Ascendant targeting ally
  - illegal: Ana activates Azir Ascendant targeting ally
expect:
  Azir Ascendant: {at: left}
  ally: {at: base}
  Ana: {paid: {energy: 0, power: 1}}
sometimes:
  - {Doran's Blade: {attached_to: Azir Ascendant}}
  - {Doran's Blade: {attached_to: ally}}
---
title: Steps in for a defender during a showdown
turn: Bo
players:
  Ana:
    base: [Azir Ascendant]
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [{might: 4, id: raider}]
steps:
  - Bo moves raider to left
  - Ana activates Azir Ascendant targeting ally
expect:
  Azir Ascendant: {at: left}
  ally: {at: base}
  raider: {at: trash}
---
title: With the other unit gone he stays put
players:
  Ana: {base: [Azir Ascendant], at: {left: [{might: 2, id: ally}]}}
  Bo: {}
steps:
  - Ana activates Azir Ascendant targeting ally
  - Bo responds with Gust targeting ally
expect:
  Azir Ascendant: {at: base}
---
title: He can take Equipment from a unit beside him
players:
  Ana: {base: [Azir Ascendant, {might: 2, id: ally, equipment: [Doran's Blade]}]}
  Bo: {}
steps:
  - Ana activates Azir Ascendant targeting ally
choices:
  - Ana accepts Azir Ascendant
expect:
  Doran's Blade: {attached_to: Azir Ascendant}
