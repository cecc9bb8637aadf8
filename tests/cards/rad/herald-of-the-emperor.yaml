title: A friend's base Might is 5 for the turn
players:
  Ana:
    base: [{might: 1, id: ally, buffed: true}]
  Bo: {}
steps:
  - Ana plays Herald of the Emperor
  - settle
  - check:
      ally: {might: 6}
  - Ana ends the turn
choices:
  - Ana targets ally with Herald of the Emperor
expect:
  ally: {might: 2}
---
title: It can choose itself
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Herald of the Emperor
expect:
  Herald of the Emperor: {might: 5}
