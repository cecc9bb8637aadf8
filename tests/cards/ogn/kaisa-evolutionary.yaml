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
