title: One soldier for each Equipment of yours, worn or not
players:
  Ana:
    base: [Doran's Blade, Hexdrinker, Seal of Rage, {might: 2, id: ally, equipment: [Long Sword]}]
  Bo:
    base: [Cull]
steps:
  - Ana plays Arise!
expect:
  Ana: {controls: {Sand Soldier: 3}}
---
title: A new soldier can be readied, an older unit cannot
players:
  Ana:
    base: [Doran's Blade, {might: 2, id: ally, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Arise!
expect:
  ally: {exhausted: true}
sometimes:
  - {Sand Soldier: {exhausted: false}}
  - {Sand Soldier: {exhausted: true}}
---
title: Two of three soldiers are readied
players:
  Ana: {base: [Doran's Blade, Doran's Shield, Cull]}
  Bo: {}
steps:
  - Ana plays Arise!
choices:
  - Ana targets Sand Soldier and Sand Soldier with Arise!
expect:
  Ana: {controls: {Sand Soldier: 3}}
