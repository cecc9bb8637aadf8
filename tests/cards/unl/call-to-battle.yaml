title: Bo must send a unit of his choice to Ana's battlefield
players:
  Ana:
    base: [{might: 4, id: ally}]
    at: {left: [{might: 2, id: holder}]}
    hand: [Call to Battle]
  Bo:
    base: [{might: 1, id: foe}, {might: 3, id: other}]
steps:
  - illegal: Ana plays Call to Battle targeting ally to right
  - Ana plays Call to Battle targeting ally to left
  - resolve
  - check:
      ally: {at: left}
      foe: {at: left, role: attacker}
      other: {at: base}
choices:
  - Bo picks foe for Call to Battle
expect:
  foe: {at: trash}
---
title: The opponent cannot name a unit that is unable to move
players:
  Ana:
    base: [{might: 9, id: ally}]
    at: {left: [{might: 1, id: holder}]}
  Bo:
    base: [{might: 2, id: foe}, {might: 2, id: pinned}]
steps:
  - Ana plays Call to Battle targeting ally, Bo to left
  - Bo responds with Hunker Down targeting pinned
expect:
  foe: {at: trash}
  pinned: {at: base}
---
title: The unit's present battlefield is no destination
players:
  Ana:
    at: {left: [{might: 1, id: holder}]}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana plays Call to Battle targeting holder to left
expect:
  foe: {at: base}
---
title: The battlefield may be listed among the targets
players:
  Ana:
    base: [{might: 9, id: ally}]
    at: {left: [{might: 1, id: holder}], right: [{might: 1, id: other}]}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Call to Battle targeting ally, left
expect:
  foe: {at: trash}
  ally: {at: left}
