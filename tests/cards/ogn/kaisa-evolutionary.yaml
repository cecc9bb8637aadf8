title: Her conquest replays a cheap spell for its Power alone, then recycles it
players:
  Ana: {points: 3, base: [Kai'Sa Evolutionary], trash: [Void Seeker]}
  Bo: {at: {right: [{might: 8, id: giant}]}}
steps:
  - Ana moves Kai'Sa Evolutionary to left
choices:
  - Ana targets Void Seeker with Kai'Sa Evolutionary
  - Ana targets giant with Void Seeker
expect:
  giant: {damage: 4}
  Void Seeker: {at: deck}
  Ana: {paid: {energy: 0, power: 1}, drew: 1}
  Kai'Sa Evolutionary: {has: [Ganking]}
---
title: A cost equal to Ana's points is too high
players:
  Ana: {points: 3, base: [Kai'Sa Evolutionary], trash: [Consult the Past]}
  Bo: {}
steps:
  - Ana moves Kai'Sa Evolutionary to left
expect:
  Consult the Past: {at: trash}
  Ana: {points: 4, drew: 0}
---
title: The conquest's point counts, and a countered spell is recycled too
players:
  Ana: {points: 4, base: [Kaisa Evolutionary], trash: [Consult the Past]}
  Bo: {}
steps:
  - Ana moves Kaisa Evolutionary to left
  - end showdown
  - resolve
  - Bo responds with Defy targeting Consult the Past
choices:
  - Ana targets Consult the Past with Kaisa Evolutionary
expect:
  Consult the Past: {at: deck}
  Ana: {drew: 0}
---
title: Time Warp banishes itself before it can be recycled
mode: 2v2
battlefields: {right: Aspirants Climb}
players:
  Ana: {points: 10, base: [Kaisa Evolutionary], trash: [Time Warp]}
  Bo: {}
  Cy: {}
  Di: {}
steps:
  - Ana moves Kaisa Evolutionary to left
choices:
  - Ana picks Time Warp for Kaisa Evolutionary
expect:
  Time Warp: {at: banishment}
