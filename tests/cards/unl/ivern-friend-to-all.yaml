title: He supplies the fourth tag himself and scores on a hold
players:
  Ana:
    base: [Bird, Pakaa Cub, Stalwart Poro]
    at: {left: [{might: 1, id: holder}]}
  Bo: {}
steps:
  - Ana plays Ivern Friend to All to left
  - Ana ends the turn
  - Bo ends the turn
choices:
  - Ana picks Dog for Ivern Friend to All
expect:
  Ivern Friend to All: {tags: [Dog]}
  Ana: {points: 2}
---
title: A conquest with all four tags scores an extra point
players:
  Ana:
    base: [{card: Ivern Friend to All, named: Dog}, Bird, Pakaa Cub, Stalwart Poro]
  Bo: {}
steps:
  - Ana moves Ivern Friend to All to left
expect:
  Ana: {points: 2}
---
title: An enemy Dog does not complete the set
players:
  Ana:
    base: [{card: Ivern Friend to All, named: Cat}, Bird, Pakaa Cub, Stalwart Poro]
  Bo:
    base: [Loyal Pup]
steps:
  - Ana moves Ivern Friend to All to left
expect:
  Ana: {points: 1}
---
title: The tags are checked on resolution
phase: start
players:
  Ana:
    at: {left: [{card: Ivern Friend to All, named: Cat}, Stalwart Poro]}
    base: [Bird, Starhound]
  Bo: {}
steps:
  - Bo responds with Gust targeting Stalwart Poro
expect:
  Ana: {points: 1}
