title: It makes a Recruit in the base
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Forge of the Future
expect:
  Recruit: {at: base}
  Ana: {controls: {Recruit: 1}}
---
title: Killing it recycles as many as four cards from either trash
players:
  Ana: {base: [Forge of the Future], trash: [Cleave, Gust, Charm]}
  Bo: {trash: [Flash, Stupefy]}
steps:
  - illegal: Ana activates Forge of the Future targeting Cleave, Gust, Charm, Flash and Stupefy
  - Ana activates Forge of the Future targeting Cleave, Gust, Flash and Stupefy
expect:
  Forge of the Future: {at: trash}
  Cleave: {at: deck}
  Gust: {at: deck}
  Flash: {at: deck}
  Stupefy: {at: deck}
  Charm: {at: trash}
  Bo: {deck: 32}
---
title: It is not yet in the trash when its targets are chosen
players:
  Ana: {base: [Forge of the Future], trash: [Cleave]}
  Bo: {}
steps:
  - Ana activates Forge of the Future
expect:
  Forge of the Future: {at: trash}
