title: Moves enemies totalling eight Might but not nine
players:
  Ana:
    hand: [Tricksy Tentacles]
  Bo:
    at: {left: [{might: 5, id: guard}, {might: 4, id: archer}], right: [{might: 3, id: brute}]}
steps:
  - illegal: Ana plays Tricksy Tentacles targeting guard and archer to base
  - Ana plays Tricksy Tentacles targeting guard and brute to base
expect:
  guard: {at: base}
  brute: {at: base}
  archer: {at: left}
---
title: A group pumped past eight Might moves only in part
players:
  Ana: {}
  Bo:
    at: {left: [{might: 4, id: guard}, {might: 4, id: other}]}
steps:
  - Ana plays Tricksy Tentacles targeting guard, other to base
  - Bo responds with Discipline targeting guard
choices:
  - Ana picks guard for Tricksy Tentacles
expect:
  guard: {at: base}
  other: {at: left}
---
title: Units of two opponents cannot go together
players:
  Ana: {}
  Bo:
    base: [{might: 1, id: foe}]
  Cy: {base: [{might: 1, id: third}]}
steps:
  - illegal: Ana plays Tricksy Tentacles targeting foe, third to left
  - Ana plays Tricksy Tentacles targeting third to left
expect:
  third: {at: left}
  foe: {at: base}
