title: Stronger for the turn after leaving a battlefield
players:
  Ana:
    at: {left: [Harpoon Squad]}
  Bo: {}
steps:
  - Ana moves Harpoon Squad to base
  - resolve
  - check: {Harpoon Squad: {might: 6}}
  - Ana ends the turn
expect:
  Harpoon Squad: {might: 4}
---
title: Leaving base gives nothing
players:
  Ana:
    base: [Harpoon Squad]
  Bo: {}
steps:
  - Ana moves Harpoon Squad to left
expect:
  Harpoon Squad: {might: 4}
