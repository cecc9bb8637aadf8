title: The eighth rune doubles him, even exhausted
players:
  Ana: {base: [Master Yi Meditative], runes: {Body: 7}}
  Bo: {runes: {Calm: 9}}
steps:
  - check:
      Master Yi Meditative: {might: 4}
  - Ana plays Mobilize
expect:
  Master Yi Meditative: {might: 8}
---
title: Recycling the eighth rune can kill him
players:
  Ana: {base: [{card: Master Yi Meditative, damage: 5}], runes: {Calm: 8}}
  Bo: {}
steps:
  - Ana plays Seal of Focus
expect:
  Master Yi Meditative: {at: trash}
