title: In her showdown a slow spell can answer a chain
players:
  Ana:
    base: [Kai'Sa Rebel]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana moves Kai'Sa Rebel to left
  - Bo plays Cleave targeting guard
  - Ana responds with Vengeance targeting guard
expect:
  guard: {at: trash}
  Kai'Sa Rebel: {has: [Disarm]}
---
title: Another unit's showdown gives no such timing
players:
  Ana:
    base: [Kai'Sa Rebel, {might: 2, id: scout}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana moves scout to left
  - illegal: Ana plays Vengeance targeting guard
expect:
  guard: {at: base}
---
title: On defence she lets a slow spell be played on the opponent's turn
players:
  Ana:
    base: [{might: 9, id: giant}]
  Bo:
    at: {left: [Kai'Sa Rebel]}
steps:
  - Ana moves giant to left
  - Bo plays Vengeance targeting giant
expect:
  giant: {at: trash}
---
title: Kai'Sa Rebel takes 1 Might from a defender by attacking
players:
  Ana: {base: [Kai'Sa Rebel]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Kai'Sa Rebel to left
  - resolve chain
  - stop
expect:
  guard: {might: 8}
