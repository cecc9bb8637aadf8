title: Recycling with her own Vision earns a buff
players:
  Ana: {base: [{might: 2, id: ally}], deck: [Cleave]}
  Bo: {}
steps:
  - Ana plays Karma Channeler
choices:
  - Ana picks Cleave for Karma Channeler
  - Ana targets ally with Karma Channeler
expect:
  ally: {buffed: true}
  Karma Channeler: {buffed: false, has: [Vision]}
---
title: Three cards at once earn one buff
players:
  Ana:
    base: [Karma Channeler, Garbage Grabber, {might: 2, id: ally}]
    trash: [Cleave, Gust, Charm]
  Bo: {}
steps:
  - Ana activates Garbage Grabber
sometimes:
  - {ally: {buffed: true}}
  - {Karma Channeler: {buffed: true}}
never:
  - {ally: {buffed: true}, Karma Channeler: {buffed: true}}
---
title: Runes and Bo's cards don't count
players:
  Ana: {base: [Karma Channeler], runes: {Body: 2}}
  Bo: {hand: [Cleave]}
steps:
  - Ana plays Sabotage targeting Bo
expect:
  Cleave: {at: deck}
  Karma Channeler: {buffed: false}
---
title: When Bo's Sabotage takes her side's card, Ana is the one who recycles it
turn: Bo
players:
  Ana: {base: [Karma Channeler], hand: [Cleave]}
  Bo: {}
steps:
  - Bo plays Sabotage targeting Ana
expect:
  Cleave: {at: deck}
  Karma Channeler: {buffed: true}
---
title: Burning out recycles the trash
players:
  Ana: {base: [Karma Channeler], deck_size: 0, trash: [Cleave, Gust, Charm]}
  Bo: {}
steps:
  - Ana plays Lecturing Yordle
choices:
  - Ana targets Karma Channeler with Karma Channeler
expect:
  Karma Channeler: {buffed: true}
  Bo: {points: 1}
