title: A conquest trades a gear for a buff
players:
  Ana: {base: [Adaptatron]}
  Bo: {base: [Seal of Rage]}
steps:
  - Ana moves Adaptatron to left
choices:
  - Ana targets Seal of Rage with Adaptatron
expect:
  Seal of Rage: {at: trash}
  Adaptatron: {buffed: true}
---
title: No gear to kill, no buff
players:
  Ana: {base: [Adaptatron]}
  Bo: {}
steps:
  - Ana moves Adaptatron to left
expect:
  Adaptatron: {at: left, buffed: false}
---
title: A gear that has left gives no buff
players:
  Ana: {base: [Adaptatron]}
  Bo: {base: [Gold]}
steps:
  - Ana moves Adaptatron to left
  - end showdown
  - Bo responds by activating Gold
choices:
  - Ana targets Gold with Adaptatron
expect:
  Adaptatron: {buffed: false}
