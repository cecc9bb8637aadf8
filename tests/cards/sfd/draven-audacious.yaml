title: Only his first win of the turn scores extra
players:
  Ana:
    base: [Draven Audacious]
  Bo:
    at: {left: [{might: 1, id: guard}], right: [{might: 1, id: brute}]}
steps:
  - check: {Draven Audacious: {has: [Deflect]}}
  - Ana moves Draven Audacious to left
  - settle
  - check: {Ana: {points: 2}}
  - Ana plays Ride the Wind targeting Draven Audacious to right
expect:
  brute: {at: trash}
  Ana: {points: 3}
---
title: Dying in combat hands over a point
players:
  Ana:
    base: [Draven Audacious]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana moves Draven Audacious to left
expect:
  Draven Audacious: {at: trash}
  Bo: {points: 1}
  Ana: {points: 0}
---
title: Dying outside combat does not
players:
  Ana: {}
  Bo:
    at: {left: [Draven Audacious]}
steps:
  - Ana plays Vengeance targeting Draven Audacious
expect:
  Draven Audacious: {at: trash}
  Ana: {points: 0}
---
title: A spell that kills him during a combat gives the point
attacker: Ana
players:
  Ana: {at: {left: [Draven Audacious]}}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Bo plays Hidden Blade targeting Draven Audacious
expect:
  Bo: {points: 1}
---
title: His point comes before the conquest, so six is not enough
players:
  Ana: {base: [Draven Audacious], points: 6}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Draven Audacious to left
expect:
  Ana: {points: 7, drew: 1}
