title: Bo is cut down to two of each kind
players:
  Ana: {runes: {Order: 7}}
  Bo:
    base: [{card: Shipyard Skulker, count: 3}, {card: Iron Ballista, count: 3}]
    runes: {Fury: 4}
    hand: [Cleave, Cleave, Cleave]
steps:
  - Ana plays Divine Judgment
expect:
  Bo: {hand: 2, trash: 0}
sometimes:
  - {Bo: {controls: {Shipyard Skulker: 2, Iron Ballista: 2}, runes: 2, deck: 33}, Ana: {runes: 2}}
---
title: Bo names what he keeps, and Equipment that he keeps falls off a recycled unit
players:
  Ana: {runes: {Order: 7}}
  Bo: {base: [{might: 1, id: scout, equipment: [Long Sword]}, {might: 2, id: guard}, {might: 3, id: brute}], runes: {Fury: 2}}
steps:
  - Ana plays Divine Judgment
choices:
  - Bo picks guard, brute for Divine Judgment
expect:
  scout: {at: deck}
  guard: {at: base}
  Long Sword: {at: base, attached_to: none}
---
title: Units, gear, runes and hand are kept in that order
players:
  Ana: {runes: {Order: 7}}
  Bo: {base: [{might: 2, id: guard}, {might: 2, id: brute}, {might: 2, id: archer}, Iron Ballista, Seal of Rage, Sun Disc], hand: [Cleave, Gust, Charm], runes: {Fury: 2, Calm: 1}}
steps:
  - Ana plays Divine Judgment
choices:
  - Bo picks guard, brute for Divine Judgment
  - Bo picks Iron Ballista, Sun Disc for Divine Judgment
  - Bo picks a Fury rune, a Calm rune for Divine Judgment
  - Bo picks Cleave, Gust for Divine Judgment
expect:
  Seal of Rage: {at: deck}
  Charm: {at: deck}
  archer: {at: deck}
  Bo: {runes: 2}
---
title: Each kind can have a line of its own
players:
  Ana: {}
  Bo: {base: [{might: 2, id: guard}, Iron Ballista, Seal of Rage, Sun Disc], hand: [Cleave, Gust, Charm]}
steps:
  - Ana plays Divine Judgment
choices:
  - Bo picks Iron Ballista, Sun Disc for Divine Judgment
  - Bo picks Cleave, Gust for Divine Judgment
expect:
  Seal of Rage: {at: deck}
  Charm: {at: deck}
  guard: {at: base}
---
title: One line can name all that Bo keeps
players:
  Ana: {}
  Bo: {base: [{might: 2, id: guard}, Iron Ballista, Seal of Rage, Sun Disc], hand: [Cleave, Gust, Charm]}
steps:
  - Ana plays Divine Judgment
choices:
  - Bo picks guard, Iron Ballista, Sun Disc, Cleave, Gust for Divine Judgment
expect:
  Seal of Rage: {at: deck}
  Charm: {at: deck}
  guard: {at: base}
