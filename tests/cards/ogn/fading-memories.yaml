title: The unit dies before Bo can hold with it
players:
  Ana: {hand: [Fading Memories]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Fading Memories targeting reserve
  - Ana plays Fading Memories targeting guard
  - resolve chain
  - check:
      guard: {has: [Temporary]}
  - Ana ends the turn
expect:
  guard: {at: trash}
  Bo: {points: 0}
---
title: A gear in the base can be doomed too
players:
  Ana: {}
  Bo: {base: [Iron Ballista]}
steps:
  - Ana plays Fading Memories targeting Iron Ballista
  - Ana ends the turn
expect:
  Iron Ballista: {at: trash}
---
title: A stolen unit dies on its new controller's turn
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Fading Memories targeting guard
  - Ana plays Possession targeting guard
  - Ana ends the turn
  - settle
  - check: {guard: {at: Ana's base}}
  - Bo ends the turn
expect:
  guard: {at: trash}
