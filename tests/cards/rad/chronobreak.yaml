title: One Power replays one unit afresh, where it stood or in base
players:
  Ana:
    at: {left: [{card: Playful Phantom, damage: 2, buffed: true}, {might: 2, id: holder, buffed: true}], right: [{might: 2, id: lookout}]}
  Bo: {}
steps:
  - Ana plays Chronobreak targeting Playful Phantom
choices:
  - Ana picks 1 for Chronobreak
expect:
  Playful Phantom: {damage: 0, buffed: false, exhausted: true}
  holder: {buffed: true}
  Ana: {paid: {energy: 2, power: 1}}
sometimes:
  - Playful Phantom: {at: left}
  - Playful Phantom: {at: base}
never:
  - Playful Phantom: {at: right}
---
title: A token is lost and a stolen unit goes home
players:
  Ana:
    base: [Recruit, {card: Shipyard Skulker, owner: Bo}]
  Bo: {}
steps:
  - Ana plays Chronobreak targeting Recruit, Shipyard Skulker
choices:
  - Ana picks 2 for Chronobreak
expect:
  Shipyard Skulker: {controller: Bo, at: Bo's base}
  Ana: {controls: {Recruit: 0}}
---
title: The targets alone settle how much Power is paid
players:
  Ana:
    base: [Demacian Diplomat, Herald of Spring, Recruit]
  Bo: {}
steps:
  - Ana plays Chronobreak targeting Demacian Diplomat, Herald of Spring
expect:
  Ana: {xp: 3, paid: {energy: 2, power: 2}}
