title: A hold makes Gold
phase: start
players:
  Ana:
    legend: Chem-Baroness
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - settle
choices:
  - Ana accepts Chem-Baroness
expect:
  Chem-Baroness: {exhausted: true}
  Gold: {exhausted: true}
---
title: At five points a Gold adds Energy too
players:
  Ana:
    legend: Chem-Baroness
    points: 5
    base: [Gold]
    exhausted_runes: {Mind: 1}
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana activates Gold
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {damage: 3}
---
title: At four it adds only Power
players:
  Ana:
    legend: Chem-Baroness
    points: 4
    base: [Gold]
    exhausted_runes: {Mind: 1}
    hand: [Hextech Ray]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana activates Gold
  - illegal: Ana plays Hextech Ray targeting guard
expect:
  guard: {damage: 0}
