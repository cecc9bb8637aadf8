title: A Recruit joins it at a battlefield, but not on the way home
players:
  Ana: {base: [Noxian Drummer]}
  Bo: {}
steps:
  - Ana moves Noxian Drummer to left
  - settle
  - Ana plays Flash targeting Noxian Drummer
expect:
  Recruit: {at: left}
  Noxian Drummer: {at: base}
  Ana: {controls: {Recruit: 1}}
---
title: Its Recruit joins an attack
players:
  Ana: {base: [Noxian Drummer]}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana moves Noxian Drummer to left
expect:
  guard: {at: trash}
---
title: Its Recruit can be played to an open battlefield
players:
  Ana: {base: [Noxian Drummer]}
  Bo: {}
steps:
  - Ana moves Noxian Drummer to left
expect:
  Recruit: {at: left}
