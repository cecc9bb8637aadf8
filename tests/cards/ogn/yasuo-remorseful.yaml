title: His attack opens with a hit for his current Might, at that battlefield only
players:
  Ana: {base: [{card: Yasuo Remorseful, buffed: true}]}
  Bo:
    at: {left: [{might: 9, id: giant}], right: [{might: 9, id: lookout}]}
steps:
  - Ana moves Yasuo Remorseful to left
  - resolve chain
  - stop
expect:
  giant: {damage: 7}
  lookout: {damage: 0}
---
title: Defending doesn't set it off
players:
  Ana: {base: [{might: 9, id: giant}]}
  Bo: {at: {left: [Yasuo Remorseful]}}
steps:
  - Ana moves giant to left
  - resolve chain
  - stop
expect:
  giant: {damage: 0}
