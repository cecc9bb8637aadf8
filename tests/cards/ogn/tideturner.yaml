title: From facedown it trades places with a unit elsewhere
players:
  Ana:
    base: [{might: 8, id: giant}]
    hidden: {left: Tideturner}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Tideturner from hidden
choices:
  - Ana targets giant with Tideturner
expect:
  Tideturner: {at: base, has: [Hidden]}
  giant: {at: left}
  holder: {at: left}
---
title: It can't swap with a neighbour or with Bo's unit
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Tideturner
expect:
  Tideturner: {at: base}
  ally: {at: base}
  guard: {at: left}
---
title: With its partner gone it stays
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Tideturner
  - Bo responds with Gust targeting scout
choices:
  - Ana targets scout with Tideturner
expect:
  Tideturner: {at: base}
---
title: Vilemaw's Lair holds back only the unit that would leave it
battlefields: {left: Vilemaws Lair}
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Tideturner
choices:
  - Ana targets scout with Tideturner
expect:
  Tideturner: {at: left}
  scout: {at: left}
---
title: Tideturner can be hidden for one Power
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Tideturner at left
expect:
  Tideturner: {at: hidden}
  Ana: {paid: {energy: 0, power: 1}}
