title: Doubled for a duel she starts, and only for that combat
players:
  Ana:
    base: [Fiora Peerless]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves Fiora Peerless to left
  - resolve
  - check: {Fiora Peerless: {might: 6}}
expect:
  guard: {at: trash}
  Fiora Peerless: {at: left, might: 3}
---
title: Doubled on defense too
turn: Bo
players:
  Ana:
    at: {left: [Fiora Peerless]}
  Bo:
    base: [{might: 5, id: raider}]
steps:
  - Bo moves raider to left
expect:
  raider: {at: trash}
  Fiora Peerless: {at: left}
---
title: Two enemies are no duel
players:
  Ana:
    base: [Fiora Peerless]
  Bo:
    at: {left: [{might: 1, id: guard}, {might: 1, id: brute}]}
steps:
  - Ana moves Fiora Peerless to left
  - resolve chain
  - stop
expect:
  Fiora Peerless: {might: 3}
---
title: A reinforcement in response does not stop the doubling
players:
  Ana: {base: [Fiora Peerless]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves Fiora Peerless to left
  - Bo responds with Shen Kinkou to left
  - resolve chain
  - stop
expect:
  Fiora Peerless: {might: 6}
