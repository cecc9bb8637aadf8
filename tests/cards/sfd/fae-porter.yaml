title: Pays to bring an exhausted friend along
players:
  Ana:
    base: [Fae Porter, {might: 2, id: ally, exhausted: true}]
  Bo: {}
steps:
  - Ana moves Fae Porter to left
choices:
  - Ana targets ally with Fae Porter
expect:
  ally: {at: left}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Moving home brings nobody
players:
  Ana:
    at: {left: [Fae Porter, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana moves Fae Porter to base
expect:
  ally: {at: left}
  Ana: {paid: {energy: 0, power: 0}}
---
title: The friend comes although the Porter was sent home
players:
  Ana: {base: [Fae Porter, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana moves Fae Porter to left
  - Ana responds with Flash targeting Fae Porter
choices:
  - Ana targets ally with Fae Porter
expect:
  ally: {at: left}
  Fae Porter: {at: base}
