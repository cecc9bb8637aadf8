title: The victim's controller may let it lie
players:
  Ana: {}
  Bo:
    base: [{might: 9, id: foe}]
steps:
  - Ana plays Dancing Grenade targeting foe
choices:
  - Bo declines Dancing Grenade
expect:
  foe: {damage: 2}
  Dancing Grenade: {at: trash}
  Ana: {paid: {energy: 2, power: 1}}
---
title: Thrown back and forth, it hits harder each time
players:
  Ana:
    base: [{might: 9, id: ally}]
  Bo:
    base: [{might: 9, id: foe}, {might: 9, id: giant}]
steps:
  - Ana plays Dancing Grenade targeting foe
choices:
  - Bo accepts Dancing Grenade
  - Bo targets ally with Dancing Grenade
  - Ana accepts Dancing Grenade
  - Ana targets giant with Dancing Grenade
  - Bo declines Dancing Grenade
expect:
  foe: {damage: 2}
  ally: {damage: 3}
  giant: {damage: 4}
  Ana: {paid: {energy: 2, power: 2}, trash: 1}
  Bo: {paid: {energy: 0, power: 1}}
---
title: With the target gone, nobody may replay it
players:
  Ana: {}
  Bo:
    base: [{might: 9, id: foe}, {might: 9, id: other}]
steps:
  - Ana plays Dancing Grenade targeting foe
  - Bo responds with Retreat targeting foe
expect:
  Dancing Grenade: {at: trash}
  other: {damage: 0}
---
title: The controller of a unit that it is about to kill may still replay it
players:
  Ana:
    base: [{might: 9, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Dancing Grenade targeting foe
choices:
  - Bo accepts Dancing Grenade
  - Bo targets ally with Dancing Grenade
  - Ana declines Dancing Grenade
expect:
  foe: {at: trash}
  ally: {damage: 3}
  Ana: {trash: 1}
---
title: A second copy keeps its own count
players:
  Ana:
    hand: [{card: Dancing Grenade, id: one}, {card: Dancing Grenade, id: two}]
    base: [{might: 9, id: ally}]
  Bo:
    base: [{might: 9, id: foe}]
steps:
  - Ana plays one targeting foe
  - Ana plays two targeting foe
choices:
  - Bo declines one
  - Bo accepts two
  - Bo targets ally with two
  - Ana declines two
expect:
  foe: {damage: 4}
  ally: {damage: 3}
---
title: Naming the new target says yes to the replay
players:
  Ana:
    base: [{might: 9, id: ally}]
  Bo:
    base: [{might: 9, id: foe}]
steps:
  - Ana plays Dancing Grenade targeting foe
choices:
  - Bo targets ally with Dancing Grenade
  - Ana declines Dancing Grenade
expect:
  ally: {damage: 3}
---
title: Prevented damage does not raise the count
players:
  Ana:
    base: [{might: 9, id: ally}]
  Bo:
    base: [{might: 9, id: foe}]
steps:
  - Ana plays Dancing Grenade targeting foe
  - Bo responds with Counter Strike targeting foe
choices:
  - Bo accepts Dancing Grenade
  - Bo targets ally with Dancing Grenade
  - Ana declines Dancing Grenade
expect:
  ally: {damage: 2}
  foe: {damage: 0}
---
title: Left open, the exchange ends when Power runs out
players:
  Ana:
    base: [{might: 9, id: ally}]
    runes: {Fury: 2}
  Bo:
    base: [{might: 9, id: foe}]
    runes: {Calm: 1}
steps:
  - Ana plays Dancing Grenade targeting foe
expect:
  Dancing Grenade: {at: trash}
sometimes: [{ally: {damage: 3}}, {foe: {damage: 2}, ally: {damage: 0}}]
