title: A 2-Might unit is traded for a free 3-Might one
players:
  Ana:
    base: [Baited Hook, {might: 2, id: ally}]
    deck: [Cleave, Gust, Charm, Vanguard Sergeant, Shipyard Skulker, Flash]
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana activates Baited Hook targeting foe
  - Ana activates Baited Hook targeting ally
choices:
  - Ana picks Shipyard Skulker for Baited Hook
expect:
  ally: {at: trash}
  Shipyard Skulker: {at: base}
  Baited Hook: {exhausted: true}
  Ana: {paid: {energy: 1, power: 1}, deck_top: [Flash]}
---
title: Two more Might is too much
players:
  Ana:
    base: [Baited Hook, {might: 2, id: ally}]
    deck: [Cleave, Gust, Charm, Vanguard Sergeant, Stupefy, Flash]
  Bo: {}
steps:
  - Ana activates Baited Hook targeting ally
expect:
  ally: {at: trash}
  Vanguard Sergeant: {at: deck}
  Ana: {deck_top: [Flash]}
