title: The first mode moves only her own deployed gear
players:
  Ana:
    base: [Orb of Regret]
    at: {left: [Banner of Conquest]}
    hand: [Command Attack]
  Bo:
    at: {left: [Blossoming Dreamroot]}
steps:
  - illegal: Ana plays Command Attack targeting Orb of Regret to right with mode 1
  - illegal: Ana plays Command Attack targeting Blossoming Dreamroot to right with mode 1
  - Ana plays Command Attack targeting Banner of Conquest to right with mode 1
expect:
  Banner of Conquest: {at: right}
---
title: The second digs five deep for a gear
players:
  Ana:
    deck: [Cleave, Gust, Flash, Shipyard Skulker, Orb of Regret, Iron Ballista]
  Bo: {}
steps:
  - Ana plays Command Attack with mode 2
expect:
  Ana: {deck_top: [Iron Ballista]}
  Cleave: {at: deck}
  Shipyard Skulker: {at: deck}
sometimes:
  - Orb of Regret: {at: hand}
    Ana: {drew: 1}
---
title: Moving The Ball sets it off at the new battlefield
players:
  Ana:
    at: {left: [The Ball]}
  Bo:
    at: {right: [{might: 5, id: guard}]}
steps:
  - Ana plays Command Attack with mode 1 targeting The Ball to right
choices:
  - Ana picks mode 2 for The Ball
expect:
  guard: {damage: 2}
  The Ball: {at: right}
