title: Three attachments use the three modes once each
players:
  Ana:
    base: [Aphelios Exalted, Doran's Blade, Hexdrinker, Warmog's Armor]
    exhausted_runes: {Calm: 2}
    pool: {Body: 3}
  Bo: {}
steps:
  - Ana equips Doran's Blade to Aphelios Exalted
  - resolve chain
  - check: {Ana: {ready_runes: 2}}
  - Ana equips Hexdrinker to Aphelios Exalted
  - resolve chain
  - check: {Ana: {channeled: 1, runes: 3}, Aphelios Exalted: {buffed: false}}
  - Ana equips Warmog's Armor to Aphelios Exalted
choices:
  - Ana picks mode 1 for Aphelios Exalted
  - Ana picks mode 2 for Aphelios Exalted
expect:
  Aphelios Exalted: {buffed: true, might: 9}
  Ana: {channeled: 1, ready_runes: 2}
---
title: Equipping someone else does nothing
players:
  Ana:
    base: [Aphelios Exalted, Doran's Blade, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana equips Doran's Blade to ally
  - resolve
  - stop
expect:
  game: {chain: []}
  ally: {might: 4}
---
title: The first mode readies two spent runes
players:
  Ana: {base: [Aphelios Exalted, Doran's Shield], exhausted_runes: {Calm: 4}}
  Bo: {}
steps:
  - Ana equips Doran's Shield to Aphelios Exalted
choices:
  - Ana picks mode 1 for Aphelios Exalted
expect:
  Ana: {runes: 3, ready_runes: 2}
