title: An unbuffed unit is buffed
players:
  Ana:
    base: [Iridescent Avian, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana activates Iridescent Avian targeting ally
expect:
  ally: {buffed: true, might: 3}
  Iridescent Avian: {exhausted: true}
---
title: A buffed one gets 2 Might for the turn
players:
  Ana:
    base: [Iridescent Avian, {might: 2, id: ally, buffed: true}]
  Bo: {}
steps:
  - Ana activates Iridescent Avian targeting ally
  - settle
  - check:
      ally: {might: 5}
  - Ana ends the turn
expect:
  ally: {might: 3}
---
title: A buff gained in response turns it into Might
players:
  Ana:
    base: [Iridescent Avian]
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Stand United}
  Bo: {}
steps:
  - Ana activates Iridescent Avian targeting holder
  - Ana responds with Stand United from hidden targeting holder
expect:
  holder: {might: 6}
