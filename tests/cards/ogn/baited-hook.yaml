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
---
title: A saved victim lets nothing in
players:
  Ana: {base: [Baited Hook, Zhonyas Hourglass, {might: 2, id: scout}], deck: [Shipyard Skulker]}
  Bo: {}
steps:
  - Ana activates Baited Hook targeting scout
expect:
  Shipyard Skulker: {at: deck}
  scout: {at: base}
---
title: A buffed token's Might counts, and its battlefield is still Ana's
players:
  Ana: {base: [Baited Hook], at: {left: [{card: Recruit, buffed: true}]}, deck: [Shipyard Skulker]}
  Bo: {}
steps:
  - Ana activates Baited Hook targeting Recruit
choices:
  - Ana picks Shipyard Skulker for Baited Hook
  - Ana picks left for Shipyard Skulker
expect:
  Shipyard Skulker: {at: left}
---
title: A yes and a pick can both be written
players:
  Ana: {base: [Baited Hook, {might: 2, id: scout}], deck: [Shipyard Skulker]}
  Bo: {}
steps:
  - Ana activates Baited Hook targeting scout
choices:
  - Ana accepts Baited Hook
  - Ana picks Shipyard Skulker for Baited Hook
expect:
  Shipyard Skulker: {at: base}
