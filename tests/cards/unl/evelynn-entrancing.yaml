title: Unhidden on her own turn, she lures an enemy over
players:
  Ana:
    hidden: {left: Evelynn Entrancing}
    at: {left: [{might: 4, id: ally}]}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Evelynn Entrancing from hidden
  - resolve
  - stop
choices:
  - Ana targets foe with Evelynn Entrancing
expect:
  foe: {at: left}
  Evelynn Entrancing: {has: [Hidden, Backline]}
---
title: Played from hand she lures nobody
players:
  Ana:
    at: {left: [{might: 4, id: ally}]}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Evelynn Entrancing to left
expect:
  foe: {at: base}
---
title: Unhidden on Bo's turn she lures nobody
turn: Bo
players:
  Ana:
    hidden: {left: Evelynn Entrancing}
    at: {left: [{might: 4, id: ally}]}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Bo plays Cleave targeting foe
  - Ana responds with Evelynn Entrancing from hidden
expect:
  foe: {at: base}
  Evelynn Entrancing: {at: left}
---
title: Bounced in response, she has no battlefield to lure to
players:
  Ana:
    at: {left: [{might: 4, id: holder}]}
    hidden: {left: Evelynn Entrancing}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Evelynn Entrancing from hidden
  - Bo responds with Gust targeting Evelynn Entrancing
choices:
  - Ana targets foe with Evelynn Entrancing
expect:
  foe: {at: base}
---
title: Evelynn Entrancing can be hidden for one Power
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Evelynn Entrancing at left
expect:
  Evelynn Entrancing: {at: hidden}
  Ana: {paid: {energy: 0, power: 1}}
