title: Conquering with four units draws two
players:
  Ana: {legend: Might of Demacia, base: [{card: Recruit, count: 4}]}
  Bo: {}
steps:
  - Ana moves Recruit, Recruit, Recruit and Recruit to left
expect:
  Ana: {drew: 2, points: 1}
---
title: Three there and one in the base draw nothing
players:
  Ana:
    legend: Might of Demacia
    base: [{card: Recruit, count: 3}, {might: 2, id: reserve}]
  Bo: {}
steps:
  - Ana moves Recruit, Recruit and Recruit to left
expect:
  Ana: {drew: 0, points: 1}
---
title: A Drummer's token makes the fourth
players:
  Ana: {legend: Might of Demacia, base: [Noxian Drummer, {might: 1, id: scout}, {might: 1, id: archer}]}
  Bo: {}
steps:
  - Ana moves Noxian Drummer, scout, archer to left
expect:
  Ana: {drew: 2}
