title: One of the attackers gains 2 Might
players:
  Ana:
    base: [{might: 2, id: raider}, {might: 2, id: ally}]
    at: {left: [Demacian Standard]}
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves raider and ally to left
expect:
  Demacian Standard: {at: left, has: [Deploy]}
sometimes:
  - raider: {might: 4}
    ally: {might: 2}
  - raider: {might: 2}
    ally: {might: 4}
never:
  - raider: {might: 4}
    ally: {might: 4}
---
title: An attack elsewhere gains nothing
players:
  Ana:
    base: [{might: 2, id: raider}]
    at: {left: [Demacian Standard]}
  Bo:
    at: {right: [{might: 1, id: guard}]}
steps:
  - Ana moves raider to right
expect:
  raider: {might: 2}
---
title: Holding there lets her take it back
phase: start
players:
  Ana:
    at: {left: [Demacian Standard, {might: 2, id: holder}]}
  Bo: {}
steps:
  - settle
choices:
  - Ana accepts Demacian Standard
expect:
  Demacian Standard: {at: hand}
---
title: A unit that joins later sets it off again
players:
  Ana:
    at: {left: [Demacian Standard]}
    base: [{might: 2, id: ally}]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana moves ally to left
  - Ana plays Nidalee Cat Form to left
  - resolve chain
  - stop
expect:
  ally: {might: 4}
  Nidalee Cat Form: {might: 6}
---
title: Demacian Standard dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Demacian Standard]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Demacian Standard: {at: trash}
  Bo: {points: 1}
