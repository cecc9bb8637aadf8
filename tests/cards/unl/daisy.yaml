title: All four tags take off four Energy and stun the defender
players:
  Ana:
    base: [Bird, Pakaa Cub, Stalwart Poro, {might: 1, id: pup, tags: [Dog]}]
  Bo:
    base: [{might: 1, id: far}]
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana plays Daisy!
  - Ana moves Daisy! to left
expect:
  Ana: {paid: {energy: 5, power: 2}}
  guard: {stunned: true}
  far: {stunned: false}
  Daisy!: {at: base}
---
title: A tag counts once, and two tags bring no stun
players:
  Ana:
    base: [Bird, Stalwart Poro, Pouty Poro]
  Bo:
    base: [Pakaa Cub]
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana plays Daisy!
  - Ana moves Daisy! to left
expect:
  Ana: {paid: {energy: 7, power: 2}}
  guard: {stunned: false}
  Daisy!: {at: trash}
