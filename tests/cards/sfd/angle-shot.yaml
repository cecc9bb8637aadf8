title: It attaches a loose Equipment to a unit on the same side, and draws
players:
  Ana: {base: [Long Sword, {might: 2, id: knight}], hand: [Angle Shot]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana plays Angle Shot targeting foe and Long Sword
  - Ana plays Angle Shot targeting knight and Long Sword
expect:
  Ana: {drew: 1, paid: {energy: 2, power: 0}}
  Angle Shot: {has: [Reaction]}
sometimes:
  - {Long Sword: {attached_to: knight}, knight: {might: 4}}
---
title: It can strip an enemy's Equipment
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: knight, equipment: [Long Sword]}]}}
steps:
  - Ana plays Angle Shot targeting knight and Long Sword
expect:
  Ana: {drew: 1}
sometimes:
  - {Long Sword: {at: base, attached_to: none}, knight: {might: 2}}
---
title: The card is drawn although the unit has gone
players:
  Ana: {base: [Doran's Blade, {might: 2, id: knight}]}
  Bo: {}
steps:
  - Ana plays Angle Shot targeting knight and Doran's Blade
  - Ana responds with Retreat targeting knight
expect:
  Doran's Blade: {attached_to: none}
  Ana: {drew: 1}
---
title: It takes an Equipment off one friend and puts it on another
players:
  Ana: {base: [{might: 2, id: knight, equipment: [Doran's Blade]}, {might: 1, id: squire}]}
  Bo: {}
steps:
  - Ana plays Angle Shot targeting squire and Doran's Blade with mode 1
expect:
  squire: {might: 3}
  knight: {might: 2}
---
title: Stripping a damaged unit can kill it
players:
  Ana: {}
  Bo: {base: [{might: 2, id: knight, damage: 3, equipment: [Doran's Blade]}]}
steps:
  - Ana plays Angle Shot targeting knight and Doran's Blade with mode 2
expect:
  knight: {at: trash}
---
title: Choosing to detach may be stated as a choice
players:
  Ana: {}
  Bo: {base: [{might: 2, id: knight, equipment: [Doran's Blade]}]}
steps:
  - Ana plays Angle Shot targeting knight and Doran's Blade
choices:
  - Ana picks mode 2 for Angle Shot
expect:
  knight: {might: 2}
---
title: Arming an enemy Jax is not his controller attaching
players:
  Ana: {}
  Bo: {base: [Jax Unrelenting, Doran's Blade]}
steps:
  - Ana plays Angle Shot targeting Jax Unrelenting and Doran's Blade with mode 1
expect:
  Jax Unrelenting: {might: 5}
  Bo: {drew: 0}
---
title: With no option stated, a loose Equipment is attached
players:
  Ana: {base: [Doran's Blade, {might: 2, id: knight}]}
  Bo: {}
steps:
  - Ana plays Angle Shot targeting knight and Doran's Blade
expect:
  knight: {might: 4}
