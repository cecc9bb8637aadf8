title: Her own conquest draws, and another unit's doesn't
players:
  Ana: {base: [Kai'Sa Survivor, {might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to right
  - settle
  - check:
      Ana: {drew: 0}
  - Ana moves Kai'Sa Survivor to left
expect:
  Ana: {drew: 1, points: 2}
  Kai'Sa Survivor: {has: [Accelerate]}
---
title: Kai'Sa Survivor enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Kai'Sa Survivor with Accelerate
expect:
  Kai'Sa Survivor: {exhausted: false}
  Ana: {paid: {energy: 5, power: 1}}
