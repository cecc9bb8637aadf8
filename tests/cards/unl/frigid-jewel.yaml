title: The turn's own draw is the first, and only the second triggers
phase: start
players:
  Ana:
    base: [Frigid Jewel, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - settle
  - check:
      ally: {might: 2}
  - Ana plays Consult the Past
  - settle
  - check:
      ally: {might: 4}
      foe: {might: 2}
      Ana: {drew: 3}
  - Ana ends the turn
expect:
  ally: {might: 2}
---
title: Drawing two at once triggers it once
turn: Bo
players:
  Ana:
    base: [Frigid Jewel, {might: 2, id: ally}]
  Bo: {}
steps:
  - Bo plays Cleave targeting ally
  - Ana responds with Lunar Boon
expect:
  ally: {might: 4}
---
title: In her Main Phase the turn's card has already been drawn
players:
  Ana:
    base: [Frigid Jewel, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Downstage Dramatics
expect:
  ally: {might: 4}
