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
