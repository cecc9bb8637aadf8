title: Readies one unit from hand and another from the trash
players:
  Ana:
    base: [{might: 2, id: ally, exhausted: true}, {might: 2, id: pal, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Perfect Execution targeting ally
  - settle
  - check:
      ally: {exhausted: false, has: [Assault 3]}
      pal: {exhausted: true}
  - Ana plays Perfect Execution from trash with Flow targeting pal
  - Ana ends the turn
expect:
  pal: {exhausted: false}
  ally: {lacks: [Assault]}
  Perfect Execution: {at: banishment}
  Ana: {paid: {energy: 6, power: 2}}
---
title: A ready unit still gets the Assault
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Perfect Execution targeting ally
expect:
  ally: {has: [Assault 3]}
