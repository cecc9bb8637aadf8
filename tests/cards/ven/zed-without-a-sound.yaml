title: A conquest leaves a Shadow Clone in base
players:
  Ana:
    base: [Zed Without a Sound]
  Bo: {}
steps:
  - Ana moves Zed Without a Sound to left
expect:
  Ana: {controls: {Shadow Clone: 1}}
  Shadow Clone: {at: base, might: 0}
---
title: He swaps in for a Clone during a showdown
players:
  Ana:
    base: [Zed Without a Sound, Shadow Clone, {might: 2, id: ally}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Shadow Clone to left
  - illegal: Ana activates Zed Without a Sound targeting ally
  - Ana activates Zed Without a Sound targeting Shadow Clone
  - resolve
  - stop
expect:
  Zed Without a Sound: {at: left}
  Shadow Clone: {at: base}
  Ana: {paid: {energy: 1, power: 1}}
---
title: With the Clone gone he does not move
players:
  Ana: {base: [Zed Without a Sound], at: {left: [Shadow Clone]}}
  Bo: {}
steps:
  - Ana activates Zed Without a Sound targeting Shadow Clone
  - Bo responds with Gust targeting Shadow Clone
expect:
  Zed Without a Sound: {at: base}
