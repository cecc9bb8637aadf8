title: Empowering costs an Energy and two Power and adds two Might
players:
  Ana:
    base: [Baccai Witherclaw]
  Bo: {}
steps:
  - check:
      Baccai Witherclaw: {might: 4}
  - Ana empowers Baccai Witherclaw
expect:
  Baccai Witherclaw: {might: 6}
  Ana: {paid: {energy: 1, power: 2}}
---
title: Dying empowered brings two exhausted runes
turn: Bo
players:
  Ana:
    base: [{card: Baccai Witherclaw, id: hero, empowered: true}]
    runes: {Body: 1}
  Bo: {}
steps:
  - Bo plays Vengeance targeting hero
expect:
  Ana: {channeled: 2, runes: 3, ready_runes: 1}
---
title: Dying unempowered brings none
turn: Bo
players:
  Ana:
    base: [Baccai Witherclaw]
    runes: {Body: 1}
  Bo: {}
steps:
  - Bo plays Vengeance targeting Baccai Witherclaw
expect:
  Ana: {channeled: 0}
  Baccai Witherclaw: {at: trash}
