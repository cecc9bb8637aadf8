title: Three Recruits meet her at the battlefield
players:
  Ana:
    base: [Corina Veraza]
  Bo: {}
steps:
  - Ana moves Corina Veraza to left
expect:
  Recruit: {at: left}
  Ana: {controls: {Recruit: 3}}
---
title: None when she goes home
players:
  Ana:
    at: {left: [Corina Veraza]}
  Bo: {}
steps:
  - Ana moves Corina Veraza to base
expect:
  Ana: {controls: {Recruit: 0}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Corina Veraza]
  Bo: {}
expect:
  Corina Veraza: {has: [Accelerate]}
---
title: Rockfall Path keeps her Recruits out
battlefields: {left: Rockfall Path}
players:
  Ana: {base: [Corina Veraza]}
  Bo: {}
steps:
  - Ana moves Corina Veraza to left
expect:
  Ana: {controls: {Recruit: 0}}
---
title: Corina Veraza enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Corina Veraza with Accelerate
expect:
  Corina Veraza: {exhausted: false}
  Ana: {paid: {energy: 8, power: 2}}
