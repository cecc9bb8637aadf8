title: Attacking lets her wear a cheap Equipment for free
players:
  Ana:
    base: [Rell Magnetic]
    hand: [Long Sword, B.F. Sword]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves Rell Magnetic to left
expect:
  B.F. Sword: {at: hand}
  Ana: {paid: {energy: 0, power: 0}}
sometimes:
  - {Long Sword: {attached_to: Rell Magnetic}, Rell Magnetic: {might: 6}}
  - {Long Sword: {at: hand}}
---
title: An Equipment without Quick-Draw is attached too
players:
  Ana:
    base: [Rell Magnetic]
    hand: [Doran's Blade]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves Rell Magnetic to left
choices:
  - Ana picks Doran's Blade for Rell Magnetic
expect:
  Doran's Blade: {attached_to: Rell Magnetic}
  Ana: {paid: {energy: 0, power: 0}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Rell Magnetic]
  Bo: {}
expect:
  Rell Magnetic: {has: [Tank]}
---
title: Bounced in response, she leaves the Equipment unattached
players:
  Ana: {base: [Rell Magnetic], hand: [Doran's Blade]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Rell Magnetic to left
  - Bo responds with Smoke Screen targeting Rell Magnetic
  - resolve
  - Bo responds with Gust targeting Rell Magnetic
choices:
  - Ana picks Doran's Blade for Rell Magnetic
expect:
  Doran's Blade: {at: base, attached_to: none}
