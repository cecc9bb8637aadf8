title: He arrives buffed and can cash the buff in for the turn
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Sett Brawler
  - resolve chain
  - check:
      Sett Brawler: {buffed: true, might: 5}
  - Ana activates Sett Brawler
  - resolve chain
  - check:
      Sett Brawler: {buffed: false, might: 8}
  - illegal: Ana activates Sett Brawler
  - Ana ends the turn
expect:
  Sett Brawler: {might: 4}
---
title: A conquest buffs him
players:
  Ana: {base: [Sett Brawler]}
  Bo: {}
steps:
  - Ana moves Sett Brawler to left
expect:
  Sett Brawler: {buffed: true}
---
title: His buff is spent as a cost, so it can't be used twice
players:
  Ana: {base: [{card: Sett Brawler, buffed: true}]}
  Bo: {}
steps:
  - Ana activates Sett Brawler
  - illegal: Ana activates Sett Brawler
expect:
  Sett Brawler: {might: 8, buffed: false}
