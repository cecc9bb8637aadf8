title: Defending, he doubles his own Shield
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    base: [Stalwart Poro]
    at: {left: [K'Sante Dauntless]}
steps:
  - Ana moves raider to left
  - resolve
  - stop
expect:
  K'Sante Dauntless: {might: 6, has: [Shield 2]}
  Stalwart Poro: {has: [Shield 1]}
---
title: Attacking, he doubles a companion's for the turn
players:
  Ana:
    base: [K'Sante Dauntless, {might: 2, id: ally, keywords: [Shield 3]}]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves K'Sante Dauntless and ally to left
  - settle
  - check:
      ally: {has: [Shield 6]}
      K'Sante Dauntless: {has: [Shield 1]}
  - Ana ends the turn
choices:
  - Ana targets ally with K'Sante Dauntless
expect:
  ally: {has: [Shield 3]}
---
title: Shield gained in response is doubled as well
players:
  Ana:
    base: [{might: 1, id: raider}]
  Bo:
    at: {left: [K'Sante Dauntless]}
steps:
  - Ana moves raider to left
  - Bo responds with Consult the Heavens targeting K'Sante Dauntless
  - resolve chain
  - stop
expect:
  K'Sante Dauntless: {might: 10}
