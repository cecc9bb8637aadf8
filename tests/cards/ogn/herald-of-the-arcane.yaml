title: One Energy makes a Recruit
players:
  Ana: {legend: Herald of the Arcane}
  Bo: {}
steps:
  - Ana activates legend
expect:
  Recruit: {at: base, exhausted: true}
  Herald of the Arcane: {exhausted: true}
  Ana: {paid: {energy: 1, power: 0}, controls: {Recruit: 1}}
---
title: The step may say where the Recruit goes
players:
  Ana: {legend: Herald of the Arcane, at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana activates legend to left
expect:
  Recruit: {at: left}
