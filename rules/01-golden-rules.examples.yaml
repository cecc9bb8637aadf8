id: card-text-opens-a-play-location
rule: 002
title: A card's own text lets it go where the rules alone would not
players:
  Ana: {}
  Bo: {}
steps:
  - illegal: Ana plays Shipyard Skulker to left
    rule: 355
  - Ana plays Sneaky Deckhand to left
expect:
  Sneaky Deckhand: {at: left}
  Shipyard Skulker: {at: hand}
  Ana: {points: 1}
---
id: ban-outranks-permission
rule: 054.1
title: Rockfall Path's ban outranks the Deckhand's permission
battlefields: {left: Rockfall Path}
players:
  Ana:
    hand: [Sneaky Deckhand]
  Bo: {}
steps:
  - illegal: Ana plays Sneaky Deckhand to left
  - Ana plays Sneaky Deckhand to right
expect:
  right: {controller: Ana}
  left: {controller: none}
---
id: only-shuts-out-other-permissions
rule: 054.2
title: An "only" shuts out a permission that another card grants
players:
  Ana:
    base: [Miss Fortune Buccaneer]
    hand: [Perched Grimwyrm]
  Bo: {}
steps:
  - illegal: Ana plays Perched Grimwyrm to left
  - illegal: Ana plays Perched Grimwyrm to base
expect:
  Perched Grimwyrm: {at: hand}
---
id: possible-part-still-happens
rule: 055
title: With no rune left to channel, Retreat still returns the unit
players:
  Ana:
    runes: {Mind: 12}
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Retreat targeting scout
expect:
  scout: {at: hand}
  Ana: {channeled: 0, runes: 12}
---
id: spell-with-nothing-to-do-is-played
rule: 055.1
title: A sweep that finds nothing still counts as a played spell
players:
  Ana:
    base: [Ravenbloom Student]
  Bo: {}
steps:
  - Ana plays Thermo Beam
expect:
  Ravenbloom Student: {might: 3}
  Thermo Beam: {at: trash}
---
id: stolen-unit-goes-to-its-owners-trash
rule: 056.2
title: A stolen unit dies into its owner's trash
players:
  Ana:
    base: [{might: 2, id: scout, owner: Bo}]
  Bo: {}
steps:
  - Ana plays Vengeance targeting scout
expect:
  Ana: {trash: 1}
  Bo: {trash: 1}
  scout: {at: trash}
