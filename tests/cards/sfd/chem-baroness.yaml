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
---
title: A teammate's hold makes Gold
mode: 2v2
turn: Cy
phase: start
players:
  Ana: {legend: Chem-Baroness}
  Bo: {}
  Cy: {at: {left: [{might: 2, id: keeper}]}}
  Di: {}
choices:
  - Ana accepts Chem-Baroness
expect:
  Ana: {controls: {Gold: 1}}
