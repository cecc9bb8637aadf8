title: A small unit is banished and two of her cards burn
players:
  Ana:
    deck: [Cleave, Gust, Flash]
    hand: [Burn Away]
  Bo:
    base: [{might: 3, id: guard}, {might: 4, id: brute}]
steps:
  - illegal: Ana plays Burn Away targeting brute
  - Ana plays Burn Away targeting guard
expect:
  guard: {at: banishment}
  Cleave: {at: trash}
  Gust: {at: trash}
  Ana: {deck_top: [Flash]}
---
title: Any gear will do
players:
  Ana: {}
  Bo:
    base: [Resplendent Rostrum]
steps:
  - Ana plays Burn Away targeting Resplendent Rostrum
expect:
  Resplendent Rostrum: {at: banishment}
---
title: The Burn happens though the unit outgrew it
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana plays Burn Away targeting foe
  - Bo responds with Discipline targeting foe
expect:
  foe: {at: base}
  Ana: {trash: 3}
