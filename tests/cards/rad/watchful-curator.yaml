title: Only its controller's gear is protected
players:
  Ana:
    base: [Iron Ballista]
  Bo:
    base: [Watchful Curator, Orb of Regret]
steps:
  - check:
      Orb of Regret: {has: [Deflect]}
      Iron Ballista: {lacks: [Deflect]}
      Watchful Curator: {lacks: [Deflect]}
  - Ana plays Detonate targeting Orb of Regret
expect:
  Ana: {paid: {energy: 1, power: 2}}
---
title: Attached Equipment is protected too
players:
  Ana: {}
  Bo:
    base: [Watchful Curator, {might: 2, id: foe, equipment: [Long Sword]}]
steps:
  - Ana plays Turn to Dust targeting Long Sword
expect:
  Ana: {paid: {energy: 2, power: 1}}
