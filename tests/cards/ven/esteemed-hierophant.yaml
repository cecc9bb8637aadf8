title: Seven runes stop enemy spells and abilities but not combat
turn: Bo
players:
  Ana:
    runes: {Calm: 7}
    at: {left: [Esteemed Hierophant]}
  Bo:
    base: [Iron Ballista, {might: 6, id: raider}]
steps:
  - Bo plays Hextech Ray targeting Esteemed Hierophant
  - Bo activates Iron Ballista targeting Esteemed Hierophant
  - settle
  - check:
      Esteemed Hierophant: {at: left, damage: 0}
  - Bo moves raider to left
expect:
  Esteemed Hierophant: {at: trash}
---
title: Six runes stop nothing
turn: Bo
players:
  Ana:
    runes: {Calm: 6}
    at: {left: [Esteemed Hierophant]}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting Esteemed Hierophant
expect:
  Esteemed Hierophant: {damage: 3}
---
title: Ana's own spell still hurts
players:
  Ana:
    runes: {Calm: 8}
    at: {left: [Esteemed Hierophant]}
  Bo: {}
steps:
  - Ana plays Incinerate targeting Esteemed Hierophant
expect:
  Esteemed Hierophant: {damage: 2}
---
title: Challenge's damage comes from a unit and gets through
players:
  Ana: {base: [{might: 3, id: ally}]}
  Bo: {base: [Esteemed Hierophant], runes: {Calm: 7}}
steps:
  - Ana plays Challenge targeting ally and Esteemed Hierophant
expect:
  Esteemed Hierophant: {damage: 3}
---
title: Recycling the seventh rune in response drops the protection
players:
  Ana: {}
  Bo: {at: {left: [Esteemed Hierophant]}, runes: {Mind: 7}, base: [{might: 1, id: decoy}]}
steps:
  - Ana plays Hextech Ray targeting Esteemed Hierophant
  - Bo responds with Smoke Screen targeting decoy
expect:
  Esteemed Hierophant: {damage: 3}
