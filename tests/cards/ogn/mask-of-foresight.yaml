title: A lone attacker keeps the bonus for the turn
players:
  Ana: {base: [Mask of Foresight, {might: 3, id: raider}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves raider to left
  - settle
  - check:
      raider: {at: left, might: 4}
  - Ana ends the turn
expect:
  guard: {at: trash}
  raider: {might: 3}
---
title: A lone defender gets it, and a pair of attackers doesn't
players:
  Ana:
    base: [Mask of Foresight, {might: 1, id: raider}, {might: 1, id: ally}]
  Bo: {base: [Mask of Foresight], at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves raider and ally to left
  - resolve chain
  - stop
expect:
  guard: {might: 4}
  raider: {might: 1}
  ally: {might: 1}
---
title: Two Masks give 2, and it stays when company arrives
players:
  Ana: {base: [{card: Mask of Foresight, count: 2}, {might: 2, id: scout}, {might: 2, id: archer}]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves scout to left
  - Ana plays Ride the Wind targeting archer to left
expect:
  scout: {might: 4}
  archer: {might: 2}
