title: A discarded spell empowers her and banishes a small enemy
players:
  Ana:
    base: [Mel Defiant Soul]
    hand: [Cleave, Shipyard Skulker]
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 3, id: guard}, {might: 4, id: brute}]}
steps:
  - Ana empowers Mel Defiant Soul
expect:
  Mel Defiant Soul: {empowered: true}
  Cleave: {at: trash}
  Shipyard Skulker: {at: hand}
  guard: {at: banishment}
  brute: {at: left}
  reserve: {at: base}
  Ana: {paid: {energy: 0, power: 0}}
---
title: A unit card cannot pay
players:
  Ana:
    base: [Mel Defiant Soul]
    hand: [Shipyard Skulker]
  Bo: {}
steps:
  - illegal: Ana empowers Mel Defiant Soul
expect:
  Mel Defiant Soul: {empowered: false}
