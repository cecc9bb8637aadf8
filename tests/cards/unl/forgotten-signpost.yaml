title: A defender is exhausted to call in a friend
turn: Bo
players:
  Ana:
    base: [Forgotten Signpost, {might: 4, id: pal, exhausted: true}]
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [{might: 3, id: raider}]
steps:
  - Bo moves raider to left
  - Ana activates Forgotten Signpost targeting pal
  - resolve
  - stop
expect:
  pal: {at: left, role: defender}
  ally: {exhausted: true}
  Forgotten Signpost: {exhausted: true}
---
title: It needs a ready unit to exhaust
players:
  Ana:
    base: [Forgotten Signpost, {might: 4, id: pal, exhausted: true}]
    at: {left: [{might: 2, id: ally, exhausted: true}]}
  Bo: {}
steps:
  - illegal: Ana activates Forgotten Signpost targeting pal
expect:
  pal: {at: base}
---
title: With the exhausted unit gone there is nowhere to go
players:
  Ana:
    base: [Forgotten Signpost, {might: 4, id: ally}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana activates Forgotten Signpost targeting ally
  - Bo responds with Gust targeting holder
choices:
  - Ana picks holder for Forgotten Signpost
expect:
  ally: {at: base}
---
title: The unit follows the exhausted one to where it is now
players:
  Ana:
    base: [Forgotten Signpost]
    at: {left: [{might: 2, id: holder}], right: [{might: 4, id: ally}]}
  Bo: {}
steps:
  - Ana activates Forgotten Signpost targeting ally
  - Ana responds with Flash targeting holder
expect:
  ally: {at: base}
  holder: {exhausted: true}
---
title: The destination may be written out in the step
players:
  Ana:
    base: [Forgotten Signpost, {might: 4, id: ally}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana activates Forgotten Signpost targeting ally to left
expect:
  ally: {at: left}
