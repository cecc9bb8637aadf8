title: Three moving together draw a card, once in the turn
players:
  Ana:
    base: [Seraphine Inspiring, {might: 1, id: ally}, {might: 1, id: scout}, {might: 1, id: squire}, {might: 1, id: raider}, {might: 1, id: brute}]
  Bo: {}
steps:
  - Ana moves Seraphine Inspiring, ally and scout to left
  - settle
  - Ana moves squire, raider and brute to right
choices:
  - Ana accepts Seraphine Inspiring
expect:
  Ana: {drew: 1}
  Seraphine Inspiring: {has: [Disarm 2]}
---
title: Two and then one are not three at once
players:
  Ana:
    base: [Seraphine Inspiring, {might: 1, id: ally}, {might: 1, id: scout}]
  Bo: {}
steps:
  - Ana moves Seraphine Inspiring and ally to left
  - settle
  - Ana moves scout to right
expect:
  Ana: {drew: 0}
---
title: The legend's cost exhausts three at once
players:
  Ana:
    legend: Starry-Eyed Songstress
    base: [Seraphine Inspiring, {card: Recruit, count: 2}]
  Bo: {}
steps:
  - Ana plays Concentrate with Starry-Eyed Songstress's cost
choices:
  - Ana accepts Seraphine Inspiring
expect:
  Ana: {drew: 3, paid: {energy: 3, power: 0}}
---
title: Seraphine Inspiring takes 2 Might from a defender by attacking
players:
  Ana: {base: [Seraphine Inspiring]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Seraphine Inspiring to left
  - resolve chain
  - stop
expect:
  guard: {might: 7}
