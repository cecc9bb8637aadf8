title: Discarding a spell draws a second card
players:
  Ana:
    hand: [Cleave]
    deck: [Gust, Flash]
    at: {left: [Hwei Brooding Painter]}
  Bo: {}
steps:
  - Ana moves Hwei Brooding Painter to base
choices:
  - Ana picks Cleave for Hwei Brooding Painter
expect:
  Cleave: {at: trash}
  Ana: {drew: 2, hand: 2}
  Hwei Brooding Painter: {might: 5}
---
title: Discarding a gear readies at most two runes
players:
  Ana:
    hand: []
    deck: [Long Sword]
    exhausted_runes: {Mind: 3}
    at: {left: [Hwei Brooding Painter]}
  Bo: {}
steps:
  - Ana moves Hwei Brooding Painter to base
expect:
  Long Sword: {at: trash}
  Ana: {drew: 1}
  Hwei Brooding Painter: {might: 5}
sometimes:
  - Ana: {ready_runes: 2}
never:
  - Ana: {ready_runes: 3}
---
title: Discarding a unit gives three Might for the turn
players:
  Ana:
    hand: []
    deck: [Shipyard Skulker]
    at: {left: [Hwei Brooding Painter]}
  Bo: {}
steps:
  - Ana moves Hwei Brooding Painter to base
  - settle
  - check:
      Hwei Brooding Painter: {might: 8}
      Ana: {drew: 1, hand: 0}
  - Ana ends the turn
expect:
  Hwei Brooding Painter: {might: 5}
---
title: With an empty hand he discards what he drew
players:
  Ana:
    base: [Hwei Brooding Painter]
    deck: [Shipyard Skulker]
  Bo: {}
steps:
  - Ana moves Hwei to left
expect:
  Shipyard Skulker: {at: trash}
  Hwei: {might: 8}
---
title: The runes may be picked
players:
  Ana:
    base: [Hwei Brooding Painter]
    deck: [Long Sword]
    exhausted_runes: {Mind: 3}
    runes: {}
  Bo: {}
steps:
  - Ana moves Hwei to left
choices:
  - Ana picks a Mind rune, a Mind rune for Hwei
expect:
  Ana: {ready_runes: 2}
