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
