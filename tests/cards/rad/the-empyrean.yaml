title: A two-Power card lets her clear two cards before drawing
players:
  Ana:
    hand: [The Empyrean, Vengeance]
    deck: [Cleave, Gust, Flash, Charm]
  Bo: {}
steps:
  - Ana plays The Empyrean showing off Vengeance
choices:
  - Ana picks Cleave and Gust for The Empyrean
expect:
  Flash: {at: hand}
  Charm: {at: hand}
  Cleave: {at: deck}
  Ana: {drew: 2}
---
title: Showing nothing draws nothing
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays The Empyrean
expect:
  Ana: {drew: 0}
  The Empyrean: {at: base}
---
title: A card with no Power cost still draws two
players:
  Ana:
    hand: [The Empyrean, Shipyard Skulker]
  Bo: {}
steps:
  - Ana plays The Empyrean showing off Shipyard Skulker
expect:
  Ana: {drew: 2}
---
title: A token is no card to show
players:
  Ana:
    base: [Recruit]
    hand: [The Empyrean]
  Bo: {}
steps:
  - illegal: Ana plays The Empyrean showing off Recruit
expect:
  The Empyrean: {at: hand}
