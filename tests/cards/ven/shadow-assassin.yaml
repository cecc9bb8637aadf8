title: Ready when a namesake lies in Ana's trash
players:
  Ana:
    hand: [{card: Shadow Assassin, id: hero}]
    trash: [Shadow Assassin]
  Bo: {}
steps:
  - Ana plays hero
expect:
  hero: {exhausted: false}
---
title: A namesake in Bo's trash is no help
players:
  Ana:
    hand: [{card: Shadow Assassin, id: hero}]
    trash: [Cleave]
  Bo:
    trash: [Shadow Assassin]
steps:
  - Ana plays hero
expect:
  hero: {exhausted: true}
---
title: Played from the trash, it does not see itself
players:
  Ana: {trash: [Shadow Assassin]}
  Bo: {}
steps:
  - Ana plays The Harrowing targeting Shadow Assassin
expect:
  Shadow Assassin: {at: base, exhausted: true}
