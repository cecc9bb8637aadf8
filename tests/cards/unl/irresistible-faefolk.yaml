title: An enemy is dragged in and has to defend
players:
  Ana:
    base: [Irresistible Faefolk]
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana moves Irresistible Faefolk to left
  - resolve
  - stop
choices:
  - Ana targets foe with Irresistible Faefolk
expect:
  foe: {at: left, role: defender}
  Irresistible Faefolk: {role: attacker}
---
title: Going home drags nobody
players:
  Ana:
    at: {left: [Irresistible Faefolk]}
  Bo:
    at: {right: [{might: 3, id: foe}]}
steps:
  - Ana moves Irresistible Faefolk to base
expect:
  foe: {at: right}
---
title: Bounced in response, it still drags the enemy over
players:
  Ana:
    base: [Irresistible Faefolk]
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana moves Irresistible Faefolk to left
  - Bo responds with Gust targeting Irresistible Faefolk
choices:
  - Ana targets foe with Irresistible Faefolk
expect:
  foe: {at: left}
  Bo: {points: 1}
