title: His attack can call in tokens, never cards
players:
  Ana:
    base: [Azir Sovereign, Recruit, {might: 2, id: ally}]
    at: {right: [Sand Soldier]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Azir Sovereign to left
  - resolve chain
  - stop
expect:
  ally: {at: base}
sometimes:
  - {Recruit: {at: left}, Sand Soldier: {at: left}}
  - {Recruit: {at: left}, Sand Soldier: {at: right}}
  - {Recruit: {at: base}, Sand Soldier: {at: right}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Azir Sovereign]
  Bo: {}
expect:
  Azir Sovereign: {has: [Accelerate]}
---
title: Azir Sovereign enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Azir Sovereign with Accelerate
expect:
  Azir Sovereign: {exhausted: false}
  Ana: {paid: {energy: 5, power: 1}}
