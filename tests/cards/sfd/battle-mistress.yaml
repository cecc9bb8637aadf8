title: Recycling a rune makes Gold and the kill readies her
players:
  Ana:
    legend: Battle Mistress
    runes: {Fury: 2}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - resolve
  - check: {Battle Mistress: {exhausted: true}, Gold: {exhausted: true}}
choices:
  - Ana accepts Battle Mistress
expect:
  guard: {at: trash}
  Battle Mistress: {exhausted: false}
  Ana: {controls: {Gold: 1}}
---
title: A friend's death does not ready her
players:
  Ana:
    legend: {card: Battle Mistress, exhausted: true}
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Incinerate targeting ally
expect:
  ally: {at: trash}
  Battle Mistress: {exhausted: true}
