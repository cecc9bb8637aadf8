title: It grows with its own kind at the same place
players:
  Ana:
    base: [{card: Spiderling, id: stray}]
    at: {left: [{card: Spiderling, id: eldest}, Spiderling, Spiderling, {might: 2, id: ally}]}
  Bo: {}
expect:
  eldest: {might: 3, has: [Hidden]}
  stray: {might: 1}
---
title: An enemy namesake does not count
players:
  Ana:
    base: [{card: Spiderling, id: ours}]
  Bo:
    at: {left: [{card: Spiderling, id: theirs}]}
steps:
  - Ana moves ours to left
  - stop
expect:
  ours: {might: 1}
  theirs: {might: 1}
