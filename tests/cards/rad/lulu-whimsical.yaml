title: Her move sets another unit's base Might to 4 for the turn
players:
  Ana:
    base: [Lulu Whimsical]
  Bo:
    base: [{might: 9, id: giant, buffed: true}]
steps:
  - Ana moves Lulu Whimsical to left
  - settle
  - check:
      giant: {might: 5}
      Lulu Whimsical: {might: 3}
  - Ana ends the turn
choices:
  - Ana accepts Lulu Whimsical
expect:
  giant: {might: 10}
---
title: A damaged giant dies of the new base Might
players:
  Ana:
    base: [Lulu Whimsical]
  Bo:
    base: [{might: 9, id: giant, damage: 4}]
steps:
  - Ana moves Lulu to left
choices:
  - Ana targets giant with Lulu
expect:
  giant: {at: trash}
