title: Bo's unit returns to the same battlefield fresh, exhausted and free
players:
  Ana: {}
  Bo:
    at: {left: [{card: Playful Phantom, buffed: true, damage: 2}]}
steps:
  - Ana plays Temporal Breach targeting Playful Phantom
expect:
  Playful Phantom: {at: left, buffed: false, damage: 0, exhausted: true, controller: Bo}
  Bo: {paid: {energy: 0, power: 0}}
  Temporal Breach: {has: [Hidden]}
---
title: A token never comes back
players:
  Ana: {}
  Bo:
    base: [Recruit]
steps:
  - Ana plays Temporal Breach targeting Recruit
expect:
  Bo: {controls: {Recruit: 0}}
---
title: An attacker returns to the combat
attacker: Bo
turn: Bo
players:
  Ana: {at: {left: [{might: 1, id: guard}]}, hidden: {left: Temporal Breach}}
  Bo: {at: {left: [{might: 3, id: raider, buffed: true}]}}
steps:
  - Ana plays Temporal Breach from hidden targeting raider
  - resolve chain
  - stop
expect:
  raider: {at: left, role: attacker, might: 3}
---
title: It follows a unit that has moved
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: foe}]}}
steps:
  - Ana plays Temporal Breach targeting foe
  - Bo responds with Flash targeting foe
expect:
  foe: {at: base, exhausted: true}
