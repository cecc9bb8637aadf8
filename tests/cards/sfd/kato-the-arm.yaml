title: Lends his present Might and keywords for the turn
players:
  Ana:
    base: [{card: Kato the Arm, buffed: true, keywords: [Tank]}, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana moves Kato the Arm to left
  - settle
  - check: {ally: {might: 6, has: [Deflect, Tank]}, Kato the Arm: {might: 4}}
  - Ana ends the turn
expect:
  ally: {might: 2, lacks: [Deflect, Tank]}
---
title: Moving home lends nothing
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [Kato the Arm]}
  Bo: {}
steps:
  - Ana moves Kato the Arm to base
expect:
  ally: {might: 2}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Kato the Arm]
  Bo: {}
expect:
  Kato the Arm: {has: [Deflect]}
---
title: Bounced in response, he lends nothing
players:
  Ana: {base: [Kato the Arm, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana moves Kato the Arm to left
  - Bo responds with Gust targeting Kato the Arm
expect:
  ally: {might: 2, lacks: [Deflect]}
---
title: A Deathknell from his Equipment is lent too
players:
  Ana: {base: [{card: Kato the Arm, equipment: [Sacred Shears]}, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana moves Kato the Arm to left
  - settle
  - check: {ally: {might: 6}}
  - Ana plays Vengeance targeting ally
expect:
  Ana: {drew: 1}
