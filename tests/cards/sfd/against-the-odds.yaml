title: Two enemies at the battlefield make 4 Might for the turn
players:
  Ana:
    base: [{might: 1, id: raider}, {might: 1, id: reserve}]
    hand: [Against the Odds]
  Bo:
    at: {left: [{might: 2, id: guard}, {might: 2, id: archer}], right: [{might: 2, id: lookout}]}
steps:
  - Ana moves raider to left
  - illegal: Ana plays Against the Odds targeting reserve
  - illegal: Ana plays Against the Odds targeting guard
  - Ana plays Against the Odds targeting raider
  - settle
  - check:
      raider: {at: left, might: 5}
  - Ana ends the turn
expect:
  raider: {might: 1}
  guard: {at: trash}
  archer: {at: trash}
  Against the Odds: {has: [Reaction]}
---
title: Enemies are counted as it resolves
attacker: Ana
players:
  Ana: {at: {left: [{might: 1, id: raider}]}}
  Bo: {at: {left: [{might: 2, id: guard}, {might: 2, id: archer}]}}
steps:
  - Ana plays Against the Odds targeting raider
  - Bo responds with Flash targeting archer
  - resolve chain
  - stop
expect:
  raider: {might: 3}
