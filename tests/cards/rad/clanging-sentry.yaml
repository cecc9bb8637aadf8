title: Only its controller's Mechs gain Disarm, itself included
players:
  Ana:
    base: [Clanging Sentry, Mega-Mech, {might: 2, id: ally}]
  Bo:
    base: [Incorrigible Construct]
expect:
  Clanging Sentry: {has: [Disarm 1]}
  Mega-Mech: {has: [Disarm 1]}
  ally: {lacks: [Disarm]}
  Incorrigible Construct: {lacks: [Disarm]}
---
title: Two Sentries make one trigger for two
players:
  Ana:
    base: [{card: Clanging Sentry, count: 2}, Mech]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves Mech to left
  - check: {game: {chain: [Mech]}}
  - resolve
  - stop
expect:
  guard: {might: 3}
