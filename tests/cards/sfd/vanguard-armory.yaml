title: Three Recruits for exhausting it
players:
  Ana:
    base: [Vanguard Armory]
  Bo: {}
steps:
  - Ana activates Vanguard Armory
  - illegal: Ana activates Vanguard Armory
expect:
  Vanguard Armory: {exhausted: true}
  Recruit: {might: 1}
  Ana: {controls: {Recruit: 3}}
---
title: The Recruits can be split between places
players:
  Ana:
    base: [Vanguard Armory]
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana activates Vanguard Armory
  - Ana moves ally to base
choices:
  - Ana picks left for Vanguard Armory
  - Ana picks base for Vanguard Armory
  - Ana picks base for Vanguard Armory
expect:
  left: {controller: Ana}
  Ana: {controls: {Recruit: 3}}
