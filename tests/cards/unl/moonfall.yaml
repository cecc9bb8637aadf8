title: The unit pulled in is weakened with the enemies already there
attacker: Ana
players:
  Ana:
    at: {left: [{might: 4, id: ally}]}
    hand: [Moonfall]
  Bo:
    base: [{might: 3, id: foe}]
    at: {left: [{might: 3, id: guard}], right: [{might: 3, id: far}]}
steps:
  - illegal: Ana plays Moonfall targeting right and foe
  - Ana plays Moonfall targeting left and foe
  - resolve
  - stop
expect:
  guard: {might: 1}
  ally: {might: 4}
  far: {might: 3}
  Moonfall: {has: [Action]}
sometimes:
  - foe: {at: left, might: 1}
never:
  - foe: {at: left, might: 3}
---
title: It weakens without moving anyone
players:
  Ana:
    base: [{might: 1, id: ally}]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana moves ally to left
  - Ana plays Moonfall targeting left
  - resolve
  - stop
expect:
  guard: {might: 2}
---
title: With her last unit there gone, nothing happens
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [{might: 4, id: foe}]
steps:
  - Ana plays Moonfall targeting left, foe
  - Bo responds with Gust targeting ally
expect:
  foe: {at: base, might: 4}
---
title: The enemies there shrink though the one to be moved has gone
players:
  Ana:
    base: [{might: 1, id: ally}]
  Bo:
    at: {left: [{might: 4, id: guard}]}
    base: [{might: 4, id: foe}]
steps:
  - Ana moves ally to left
  - Ana plays Moonfall targeting left, foe
  - Bo responds with Retreat targeting foe
  - resolve chain
  - stop
expect:
  guard: {might: 2}
---
title: The battlefield may be written as where the enemy goes
players:
  Ana:
    at: {left: [{might: 3, id: holder}], right: [{might: 1, id: ally}]}
  Bo:
    base: [{might: 4, id: foe}]
steps:
  - Ana plays Moonfall targeting foe to left
expect:
  foe: {at: trash}
  holder: {at: left}
