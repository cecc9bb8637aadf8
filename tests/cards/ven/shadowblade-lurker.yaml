title: Only namesakes in her own trash lower the cost
players:
  Ana:
    hand: [{card: Shadowblade Lurker, id: fresh}]
    trash: [Shadowblade Lurker, Shadowblade Lurker, Shipyard Skulker]
  Bo:
    trash: [Shadowblade Lurker]
steps:
  - Ana plays fresh
expect:
  fresh: {at: base}
  Ana: {paid: {energy: 1, power: 0}}
---
title: Three namesakes do not take it below nothing
players:
  Ana: {trash: [{card: Shadowblade Lurker, count: 3}], hand: [{card: Shadowblade Lurker, id: fresh}]}
  Bo: {}
steps:
  - Ana plays fresh
expect:
  Ana: {paid: {energy: 0, power: 0}}
