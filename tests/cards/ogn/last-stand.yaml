title: Twice the Might now, and dead at Ana's next turn
players:
  Ana: {base: [{might: 3, id: ally, buffed: true}], hand: [Last Stand]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana plays Last Stand targeting foe
  - Ana plays Last Stand targeting ally
  - resolve chain
  - check:
      ally: {might: 8, has: [Temporary]}
  - Ana ends the turn
  - check:
      ally: {at: base, might: 4}
  - Bo ends the turn
expect:
  ally: {at: trash}
  Last Stand: {has: [Action]}
---
title: A defender's Shield is doubled, and the increase outlasts the combat
attacker: Ana
players:
  Ana: {at: {left: [{might: 1, id: scout}]}}
  Bo: {at: {left: [Stalwart Poro]}}
steps:
  - Bo plays Last Stand targeting Stalwart Poro
expect:
  Stalwart Poro: {might: 5, has: [Temporary]}
